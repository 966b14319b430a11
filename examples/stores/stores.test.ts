import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isStale, memoryStore, readLog } from 'enfilade/event-log';
import { fileStore } from 'enfilade/event-log/node';
import { storeChecks } from 'enfilade/testing';
import { playRound } from './campaign.ts';
import { tableStore } from './table-store.ts';

// The code of docs/stores.md.

test('a campaign goes on in its file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'enfilade-'));
  const store = fileStore(join(folder, 'campaign.jsonl'));
  await playRound(store);
  await playRound(store);
  const log = readLog(await store.read());
  rmSync(folder, { recursive: true });
  expect(log.length).toBe(2);
});

test('of two who play at once, one is told', async () => {
  const store = memoryStore();
  await playRound(store);
  const both = [playRound(store), playRound(store)];
  expect(await Promise.all(both.map((each) => each.catch(isStale)))).toEqual([undefined, true]);
});

describe('a store on a table', () => {
  const rows = new Map();
  const table = {
    get: async (id) => rows.get(id),
    async addIf(id, head, text, next) {
      if (rows.get(id)?.head !== head) return false;
      rows.set(id, { text: (rows.get(id)?.text ?? '') + text, head: next });
      return true;
    },
  };

  for (const { name, run } of storeChecks((id) => tableStore(table, id))) test(name, run);
});
