import { mkdirSync, mkdtempSync, openSync, closeSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from 'enfilade/client';
import { fileStore } from 'enfilade/event-log/node';
import { tryLock } from 'fs-native-extensions';
import { eventually, fire, hosted, meddled, rules, seatAt } from './host.fixture.ts';
import { folderBattles } from './node.ts';

const folder = mkdtempSync(join(tmpdir(), 'enfilade-faults-'));
afterAll(() => rmSync(folder, { recursive: true }));

const fileOf = ({ id }, ending) => join(folder, `${id}.${ending}`);
const MEND = "The server's store of battles needs mending. Tell whoever runs it.";

test("a deleted battle's seats are told so, and no stranger is", async () => {
  const { host, links } = await hosted({ store: folderBattles(folder) });
  const remote = await connect(links.sides.blue.link, { rules, fetch: host.fetch });
  await eventually(() => remote.connection.status === 'live');
  for (const ending of ['jsonl', 'seats.json']) rmSync(fileOf(links, ending));
  await eventually(() => remote.connection.status === 'ended');
  expect(remote.connection.message).toMatch(/^This battle has been deleted/);
  expect((await seatAt(host, links.api, 'guess').call('log')).status).toBe(401);
});

test.each([
  ['damaged seats', (links) => writeFileSync(fileOf(links, 'seats.json'), '{')],
  [
    'a folder in place of the log',
    (links) => {
      rmSync(fileOf(links, 'jsonl'));
      mkdirSync(fileOf(links, 'jsonl'));
    },
  ],
])('with %s, streams end and nobody is told to try again', async (_, spoil) => {
  const { links, blue } = await hosted({ store: folderBattles(folder) });
  const stream = await blue.listen();
  spoil(links);
  expect(await blue.order(fire('raider', 'nose'))).toMatchObject({ code: 500, message: MEND });
  expect(await stream.until('id: 2')).toBe(':\n\n');
});

test.each([
  ['ENOSPC', 500],
  ['EACCES', 500],
  ['EROFS', 500],
  ['EMFILE', 503],
])('an order that meets %s gets %i, and streams go on', async (code, status) => {
  let failing = false;
  const failure = new Error('Cannot write', { cause: { code } });
  const store = meddled(folderBattles(folder), (real, text, head) =>
    failing ? Promise.reject(failure) : real.append(text, head),
  );
  const { blue } = await hosted({ store });
  const stream = await blue.listen();
  failing = true;
  expect((await blue.order(fire('raider', 'nose'))).code).toBe(status);
  failing = false;
  await blue.order(fire('raider', 'nose'));
  expect(await stream.until('id: 2')).toContain('id: 2');
});

test('a log that another writer holds is worth another try', async () => {
  const log = (id) => fileStore(fileOf({ id }, 'jsonl'), { lockTimeout: 0 });
  const { links, blue } = await hosted({ store: { ...folderBattles(folder), log } });
  const held = openSync(fileOf(links, 'jsonl'), 'r+');
  expect(tryLock(held)).toBe(true);
  expect((await blue.order(fire('raider', 'nose'))).code).toBe(503);
  closeSync(held);
  expect((await blue.order(fire('raider', 'nose'))).code).toBe(200);
});
