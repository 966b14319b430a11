import { appendFileSync, chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fire, hosted } from '../host.fixture.ts';
import { folderBattles } from './folder.ts';

let folder;
beforeEach(() => chmodSync((folder = mkdtempSync(join(tmpdir(), 'enfilade-folder-'))), 0o755));
afterEach(() => rmSync(folder, { recursive: true }));

const modeOf = (name) => statSync(join(folder, name)).mode & 0o777;
const modes = () => Object.fromEntries(readdirSync(folder).map((name) => [name, modeOf(name)]));

(process.platform === 'win32' ? describe.skip : describe)(
  'in a folder that others can read',
  () => {
    test("a battle's files are its owner's alone", async () => {
      const { links, restarted } = await hosted({ store: folderBattles(folder) });
      appendFileSync(join(folder, `${links.id}.jsonl`), '{"kind":"comm');
      await restarted().blue.order(fire('raider', 'nose'));
      expect(modes()).toEqual({
        [`${links.id}.jsonl`]: 0o600,
        [`${links.id}.jsonl.torn-1`]: 0o600,
        [`${links.id}.seats.json`]: 0o600,
      });
    });

    test('those that were left open are closed, and nothing else is touched', () => {
      const ours = [
        ...['jsonl', 'jsonl.torn-2', 'seats.json'].map((ending) => `0123456789abcdef.${ending}`),
        '.enfilade-0a1b2c3d-77-3b241101-e2bb-4255-8caf-4136c566a962.tmp',
      ];
      for (const name of [...ours, 'mailed.jsonl']) {
        writeFileSync(join(folder, name), '');
        chmodSync(join(folder, name), 0o664);
      }
      folderBattles(folder);
      expect([...ours, 'mailed.jsonl', '.'].map(modeOf)).toEqual([
        0o600, 0o600, 0o600, 0o600, 0o664, 0o755,
      ]);
    });
  },
);

test('of two changes to the same seats, one is told to try again', async () => {
  const store = folderBattles(folder);
  const { id } = (await hosted({ store })).links;
  const { seats } = await store.record(id);
  const done = await Promise.all([1, 2].map((n) => store.seat(id, seats.slice(n), seats)));
  expect(done.toSorted()).toEqual([false, true]);
  expect((await store.record(id)).seats).toEqual(seats.slice(done[0] ? 1 : 2));
});
