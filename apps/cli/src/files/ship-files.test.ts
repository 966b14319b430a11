import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { enfilade, inScratchFolder, ships, write } from '../call.fixture.ts';

inScratchFolder();

/** Runs mail/battle.yaml from the folder desk, where the test stays no longer than the call. */
async function run(from) {
  write('mail/battle.yaml', { rules: ['span'], ships: [{ from }] });
  process.chdir('desk');
  const { code, out, err } = await enfilade('run ../mail/battle.yaml');
  process.chdir('..');
  return { code, out, err };
}

beforeEach(() => {
  for (const folder of ['desk', 'mail', 'mail/..ships', 'mail-private']) {
    mkdirSync(folder);
    write(`${folder}/fleet.yaml`, ships[0]);
  }
  symlinkSync('../mail-private', 'mail/door');
  symlinkSync('../mail-private/fleet.yaml', 'mail/link.yaml');
  symlinkSync('fleet.yaml', 'mail/alias.yaml');
  write('mail/relay.yaml', { from: '../mail-private/fleet.yaml' });
});

test.each(['fleet.yaml', '..ships/fleet.yaml', 'alias.yaml', '../desk/fleet.yaml'])(
  "from reaches %s, under the scenario's folder or the working folder",
  async (from) => {
    expect(await run(from)).toMatchObject({ code: 0, out: expect.stringContaining('wren') });
  },
);

test.each([
  '../mail-private/fleet.yaml',
  '..\\mail-private\\fleet.yaml',
  'door/fleet.yaml',
  'link.yaml',
  'relay.yaml',
])('from does not reach %s, and does not tell whether it exists', async (from) => {
  const present = await run(from);
  expect(present).toMatchObject({ code: 2, err: expect.stringContaining('Copy the ship file') });
  rmSync('mail-private/fleet.yaml');
  expect(await run(from)).toEqual(present);
  rmSync('mail-private', { recursive: true });
  expect(await run(from)).toEqual(present);
});

test('a file that is missing within reach is called missing', async () => {
  expect((await run('new/fleet.yaml')).err).toContain('There is no such file.');
});
