import type { Stats } from 'node:fs';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { LOG_LIMITS, PAST } from '../limits.ts';
import { headAfter, type Appended, type LogStore } from '../store.ts';
import { flush } from './flush.ts';
import { lock } from './lock.ts';
import { endOf, type LogEnd } from './log-end.ts';
import { bytesAt } from './read-file.ts';
import { cannot, explained, ignoring, insistOnFile } from './trouble.ts';
import { place } from './write-whole.ts';

/** How a file store behaves. */
export interface FileStoreOptions {
  /** How long an append waits for another writer, in milliseconds: 30,000 by default. */
  readonly lockTimeout?: number;
  /** Whether the files that it makes are readable by their owner alone. */
  readonly ownerOnly?: boolean;
}

/** Saves a torn line under the first free name beside its log. */
async function setAside(
  path: string,
  torn: Uint8Array,
  like: Stats,
  ownerOnly: boolean,
): Promise<string> {
  for (let n = 1; ; n++) {
    const aside = `${path}.torn-${n}`;
    const placed = await place(aside, torn, { like, ownerOnly }).catch((error: unknown) => {
      throw explained('write', aside, error);
    });
    if (placed) return aside;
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

class FileStore implements LogStore {
  readonly #path: string;
  readonly #lockTimeout: number;
  readonly #ownerOnly: boolean;

  constructor(path: string, { lockTimeout = 30_000, ownerOnly = false }: FileStoreOptions) {
    this.#path = path;
    this.#lockTimeout = lockTimeout;
    this.#ownerOnly = ownerOnly;
  }

  read(): Promise<Uint8Array | undefined> {
    return bytesAt(this.#path).catch((error: unknown) => {
      throw explained('read', this.#path, error);
    });
  }

  async append(text: string, head: string | undefined): Promise<Appended> {
    headAfter(text, head);
    try {
      if (head === undefined) {
        this.#insistOnRoom(0, text);
        if (await place(this.#path, text, { ownerOnly: this.#ownerOnly }))
          return { status: 'appended' };
      }
      return await this.#appendToFile(text, head);
    } catch (error) {
      throw explained('write', this.#path, error);
    }
  }

  async #appendToFile(text: string, head: string | undefined): Promise<Appended> {
    const path = this.#path;
    const stats = await stat(path).catch(ignoring('ENOENT'));
    if (!stats) return { status: 'stale', head: undefined };
    insistOnFile('write', path, stats);

    const file = await open(path, 'r+');
    try {
      await lock(file, path, this.#lockTimeout);
      const appended = await this.#appendLocked(file, text, head);
      if (await isStillAt(path, file)) return appended;
    } finally {
      await file.close();
    }
    return this.#appendToFile(text, head);
  }

  async #appendLocked(file: FileHandle, text: string, head: string | undefined): Promise<Appended> {
    const stats = await file.stat();
    const end = await endOf(file, stats.size);
    if (!end) {
      throw cannot(
        'write',
        this.#path,
        'it is not a log, or its last lines are damaged. Restore it from a copy, or use another file.',
      );
    }
    if (end.head !== head) return { status: 'stale', head: end.head };
    if (!text) return { status: 'appended' };

    const added = end.terminated ? text : `\n${text}`;
    this.#insistOnRoom(end.kept, added);
    const aside = end.torn && (await setAside(this.#path, end.torn, stats, this.#ownerOnly));
    await extend(file, end, added);
    return { status: 'appended', ...(aside && { setAside: aside }) };
  }

  #insistOnRoom(size: number, text: string): void {
    if (size + Buffer.byteLength(text) <= LOG_LIMITS.fileBytes) return;
    throw cannot('write', this.#path, `it would be ${PAST.fileBytes}. Go on in a new battle.`);
  }
}

/** A log in a file, which any number of processes may read and add to. Errors are `LogError`s. */
export function fileStore(path: string, options: FileStoreOptions = {}): LogStore {
  return new FileStore(path, options);
}
