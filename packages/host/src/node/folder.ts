import { closeSync, existsSync, fstatSync, openSync, readFileSync, readSync, watch } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isStale, LogError, messageOf } from 'enfilade/event-log';
import { fileStore, whileLocked, writeWhole } from 'enfilade/event-log/node';
import { areStill, type BattleRecord, type BattleStore } from '../battle-store.ts';
import { isBattleId, type Seat } from '../seats.ts';
import type { Times } from '../times.ts';
import { makePrivate } from './private-folder.ts';

type SeatsFile = Omit<BattleRecord, 'head' | 'times'>;

const TAIL = 32;
const [SEATS, TIMES] = ['.seats.json', '.times.json'];

// Every request makes these reads. They are so small that handing each call to Node's pool of
// threads would take a third of a busy server's time, so they are synchronous.

/** The hash that a log ends in, unless its last line is torn or it cannot be read. */
function headOf(path: string): string | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const tail = Buffer.alloc(TAIL);
    readSync(file, tail, { position: Math.max(0, fstatSync(file).size - TAIL) });
    return /"hash":"(\w{16})"}\r?\n$/.exec(tail.toString())?.[1];
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function readJson<Kept>(path: string): Kept | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    const message = `${path} cannot be read: ${messageOf(error)}. Restore it from a copy.`;
    throw Object.assign(new LogError(message), { cause: error });
  }
}

async function writeJson(path: string, kept: object): Promise<void> {
  await writeWhole(path, `${JSON.stringify(kept)}\n`, { force: true, ownerOnly: true });
}

/** Errors that may pass: a locked file, a system short of resources, or a network fault. */
const TEMPORARY = /^E(BUSY|AGAIN|INTR|MFILE|NFILE|NOMEM|NOLCK|STALE|TIMEDOUT)$/;

function isLasting(error: unknown): boolean {
  const { cause = error } = error as Error;
  return !isStale(error) && !TEMPORARY.test((cause as NodeJS.ErrnoException).code ?? '');
}

/** Battles in a folder, each as an ordinary log, `ID.jsonl`, with its seats in `ID.seats.json`. */
export function folderBattles(folder: string): BattleStore {
  try {
    makePrivate(folder);
  } catch (error) {
    throw new LogError(
      `Battles cannot be kept in ${folder}: ${messageOf(error)}. Choose another folder.`,
    );
  }
  const logPath = (id: string): string => join(folder, `${id}.jsonl`);
  const seatsPath = (id: string): string => join(folder, id + SEATS);
  // Times are written often, and in the seats' file one server's could undo another's relinking.
  const timesPath = (id: string): string => join(folder, id + TIMES);
  // The seats' file is replaced whole, so the lock that its writers share is the log's.
  const amend = (
    id: string,
    change: Partial<SeatsFile>,
    replacing?: readonly Seat[],
  ): Promise<boolean> =>
    whileLocked(logPath(id), async () => {
      const kept = readJson<SeatsFile>(seatsPath(id));
      if (!areStill(kept?.seats, replacing)) return false;
      await writeJson(seatsPath(id), { closed: false, ...kept, ...change });
      return true;
    });

  return {
    log: (id) => fileStore(logPath(id), { ownerOnly: true }),
    async record(id) {
      const kept = readJson<SeatsFile>(seatsPath(id));
      const times = existsSync(timesPath(id)) ? readJson<Times>(timesPath(id)) : undefined;
      return kept && { ...kept, times, head: headOf(logPath(id)) };
    },
    async list(only) {
      const ending = only?.timed ? TIMES : SEATS;
      const names = (await readdir(folder)).filter((name) => name.endsWith(ending));
      return names.map((name) => name.slice(0, -ending.length)).filter(isBattleId);
    },
    seat: (id, seats, replacing) => amend(id, { seats }, replacing),
    keepTimes: (id, times) => writeJson(timesPath(id), times),
    async close(id, head) {
      // Adding nothing compares the heads under the log's lock.
      if ((await fileStore(logPath(id)).append('', head)).status === 'stale') return false;
      return amend(id, { closed: true });
    },
    isLasting,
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
