import { join } from 'node:path';
import { launch, scratchFolder } from './log-process.fixture.ts';

const folder = scratchFolder();

/** Makes a file after a good header, and replays it under a 512 MB heap. */
const replayed = (making) =>
  launch(
    `
    import { openReplay } from 'enfilade/engine';
    import { sealJson } from 'enfilade/event-log';
    const addSealed = (json) => {
      const command = '{"kind":"command","n":1,"order":"x","events":[],"rolls":[],"data":{"a":' + json + '}}';
      fs.appendFileSync(path, sealJson(command, head));
    };
    const { head } = start();
    fs.writeFileSync(path, start().text());
    ${making};
    try {
      say('replayed ' + openReplay(await store.read(), { rules: [] }).state.position);
    } catch (error) {
      say(error.name + ' at ' + error.line + ': ' + error.message);
    }
    `,
    [join(folder, 'log.jsonl')],
  ).said;

test.each([
  ['a 500 MB line', 'fs.truncateSync(path, 5e8)', /^LogError at 2: .* longer than 64 MiB/],
  ['a 2 GB file', 'fs.truncateSync(path, 2e9)', /^LogError .* larger than 1 GiB/],
  [
    'a hundred million blank lines',
    'fs.appendFileSync(path, Buffer.alloc(1e8, 10))',
    /^LogError at 5000001: .* longer than 5,000,000 lines/,
  ],
  [
    'JSON 100,000 deep with a good hash',
    `addSealed('['.repeat(1e5) + ']'.repeat(1e5))`,
    /^LogError at 2: .* nested more than 1,000 deep/,
  ],
  [
    'twenty million objects with a good hash',
    `addSealed('[' + '{},'.repeat(2e7) + '0]')`,
    /^LogError at 2: .* more than 4,000,000 items/,
  ],
  [
    'as many objects as a line may hold',
    `addSealed('[' + '{},'.repeat(1999990) + '0]')`,
    /^replayed 1$/,
  ],
  [
    'as much text as a line may hold',
    `addSealed('"船' + 'x'.repeat(2 ** 26 - 200) + '"')`,
    /^replayed 1$/,
  ],
])('a small heap survives %s', async (_, making, outcome) => {
  expect(await replayed(making)).toEqual([expect.stringMatching(outcome)]);
});
