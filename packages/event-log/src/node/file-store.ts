import type { Stats } from 'node:fs';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { LOG_LIMITS, OVER_LIMIT } from '../limits.ts';
import { headAfter, type Appended, type LogStore } from '../store.ts';
import { flush } from './flush.ts';
import { lock, LOCK_TIMEOUT } from './lock.ts';
import { endOf, type LogEnd } from './log-end.ts';
import { bytesAt } from './read-file.ts';
import { cannot, explaining, ignoring, insistOnFile } from './trouble.ts';
import { place } from './write-whole.ts';

/** How a file store behaves. */
export interface FileStoreOptions {
  /** How long an append waits for another writer, in milliseconds: 30,000 by default. */
  readonly lockTimeout?: number;
  /** Whether the files that it makes are readable by their owner alone. */
  readonly ownerOnly?: boolean;
}

const NOT_A_LOG =
  'it is not a log, or its last lines are damaged. Restore it from a copy, or use another file.';

/** Saves a torn line under the first free name beside its log. */
async function setAside(
  path: string,
  torn: Uint8Array,
  like: Stats,
  ownerOnly: boolean,
): Promise<string> {
  for (let n = 1; ; n++) {
    const aside = `${path}.torn-${n}`;
    if (await place(aside, torn, { like, ownerOnly })) return aside;
  }
}

/** A file opened for appending cannot be cut on Windows, so writes name their place. */
async function writeAt(file: FileHandle, offset: number, bytes: Uint8Array): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    done += (await file.write(bytes, done, bytes.length - done, offset + done)).bytesWritten;
  }
}

/** Writes after the last whole line. If that fails, the file is put back as it was. */
async function extend(file: FileHandle, { kept, torn }: LogEnd, text: string): Promise<void> {
  try {
    if (torn) await file.truncate(kept);
    await writeAt(file, kept, Buffer.from(text));
    await flush(file);
  } catch (error) {
    const restore = async (): Promise<void> => {
      await file.truncate(kept);
      if (torn) await writeAt(file, kept, torn);
      await flush(file);
    };
    // The first error is the one to report, and the old lines are whole either way.
    await restore().catch(() => undefined);
    throw error;
  }
}

/** Whether the path still leads to this file: git and editors put a new one in its place. */
async function isStillAt(path: string, file: FileHandle): Promise<boolean> {
  const held = await file.stat({ bigint: true });
  const named = await stat(path, { bigint: true }).catch(ignoring('ENOENT'));
  return named?.ino === held.ino && named.dev === held.dev;
}

function insistOnRoom(path: string, size: number, text: string): void {
  if (size + Buffer.byteLength(text) <= LOG_LIMITS.fileBytes) return;
  throw cannot('write', path, `it would be ${OVER_LIMIT.fileBytes}. Go on in a new battle.`);
}

/** A log in a file, which any number of processes may read and add to. Errors are `LogError`s. */
export function fileStore(path: string, options: FileStoreOptions = {}): LogStore {
  const { lockTimeout = LOCK_TIMEOUT, ownerOnly = false } = options;

  async function appendLocked(file: FileHandle, text: string, head?: string): Promise<Appended> {
    const stats = await file.stat();
    const end = await endOf(file, stats.size);
    if (!end) throw cannot('write', path, NOT_A_LOG);
    if (end.head !== head) return { status: 'stale', head: end.head };
    if (!text) return { status: 'appended' };

    const added = end.terminated ? text : `\n${text}`;
    insistOnRoom(path, end.kept, added);
    const aside = end.torn && (await setAside(path, end.torn, stats, ownerOnly));
    await extend(file, end, added);
    return { status: 'appended', ...(aside && { setAside: aside }) };
  }

  async function appendToFile(text: string, head?: string): Promise<Appended> {
    const stats = await stat(path).catch(ignoring('ENOENT'));
    if (!stats) return { status: 'stale', head: undefined };
    insistOnFile('write', path, stats);

    const file = await open(path, 'r+');
    try {
      await lock(file, path, lockTimeout);
      const appended = await appendLocked(file, text, head);
      if (await isStillAt(path, file)) return appended;
    } finally {
      await file.close();
    }
    return appendToFile(text, head);
  }

  return {
    read: () => bytesAt(path).catch(explaining('read', path)),
    async append(text, head) {
      headAfter(text, head);
      if (head === undefined) {
        insistOnRoom(path, 0, text);
        if (await place(path, text, { ownerOnly })) return { status: 'appended' };
      }
      return appendToFile(text, head).catch(explaining('write', path));
    },
  };
}
