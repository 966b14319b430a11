import { mkdirSync, watch } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LogError, messageOf } from 'enfilade/event-log';
import { fileStore, writeWhole } from 'enfilade/event-log/node';
import type { BattleRecord, BattleStore } from '../battle-store.ts';

type Seating = Omit<BattleRecord, 'head'>;

const TAIL = 32;

/** The hash that a log ends in, unless its last line is torn. */
async function headOf(path: string): Promise<string | undefined> {
  const file = await open(path);
  try {
    const position = Math.max(0, (await file.stat()).size - TAIL);
    const { buffer } = await file.read({ buffer: Buffer.alloc(TAIL), position });
    return /"hash":"(\w{16})"}\r?\n$/.exec(buffer.toString())?.[1];
  } finally {
    await file.close();
  }
}

async function seatingIn(path: string): Promise<Seating | undefined> {
  try {
    return JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new LogError(`${path} cannot be read: ${messageOf(error)}. Restore it from a copy.`);
  }
}

/** Battles in a folder, each as an ordinary log, `ID.jsonl`, with its seats in `ID.seats.json`. */
export function folderBattles(folder: string): BattleStore {
  try {
    // The logs hold seeds and sealed orders.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new LogError(
      `Battles cannot be kept in ${folder}: ${messageOf(error)}. Choose another folder.`,
    );
  }
  const logPath = (id: string): string => join(folder, `${id}.jsonl`);
  const seatsPath = (id: string): string => join(folder, `${id}.seats.json`);
  const amend = async (id: string, change: Partial<Seating>): Promise<void> => {
    const seating = { closed: false, ...(await seatingIn(seatsPath(id))), ...change };
    await writeWhole(seatsPath(id), `${JSON.stringify(seating)}\n`, { force: true });
  };

  return {
    log: (id) => fileStore(logPath(id)),
    async record(id) {
      const seating = await seatingIn(seatsPath(id));
      return seating && { ...seating, head: await headOf(logPath(id)).catch(() => undefined) };
    },
    seat: (id, seats) => amend(id, { seats }),
    async close(id, head) {
      // Adding nothing compares the heads under the log's lock.
      if ((await fileStore(logPath(id)).append('', head)).status === 'stale') return false;
      await amend(id, { closed: true });
      return true;
    },
    watch(changed) {
      try {
        const watcher = watch(folder, { persistent: false }, (_, name) => {
          changed(name?.split('.')[0]);
        });
        watcher.on('error', () => watcher.close());
        return () => watcher.close();
      } catch {
        // Where the system has no watch to spare, listeners still catch up at each heartbeat.
        return () => undefined;
      }
    },
  };
}
