import { follows, hashOf, NO_HASH } from './chain.ts';
import { LogError } from './log-error.ts';
import { readLog } from './read-log.ts';

/** What came of an append. `stale`: another writer got there first, and nothing was written. */
export type Appended =
  | {
      readonly status: 'appended';
      /** Where a torn last line was put, if one had to make way. */
      readonly setAside?: string;
    }
  | { readonly status: 'stale'; readonly head: string | undefined };

/** Where one log is kept. */
export interface LogStore {
  /** All that is stored, for `readLog` or `salvageLog`, or nothing if there is no log yet. */
  read(): Promise<string | Uint8Array | undefined>;
  /**
   * Adds whole lines, if `head` is the hash of the last whole line stored: `undefined` starts a
   * new log. It resolves only once they are safe, and rejects with the old log left whole.
   * Text that does not chain on from `head` is refused with a `LogError`.
   */
  append(text: string, head: string | undefined): Promise<Appended>;
}

/**
 * For a store's `append`: the head once `text` is added after `head`.
 * Throws a `LogError` unless the text is whole lines that chain on from there.
 */
export function headAfter(text: string, head: string | undefined): string {
  const refuse = (cause: string): never => {
    throw new LogError(`Nothing was saved. ${cause}`);
  };
  const wayOut = 'Append log.text(n + 1), where n is the last command that the store holds.';
  const lines = text.split('\n');
  if (lines.pop() !== '') refuse(`The text to add does not end with a newline. ${wayOut}`);

  let hash = head ?? NO_HASH;
  for (const [at, line] of lines.entries()) {
    if (!follows(line, hash)) {
      refuse(`Line ${at + 1} of the text to add does not follow what comes before it. ${wayOut}`);
    }
    hash = hashOf(line);
  }
  if (head !== undefined) return hash;
  if (!lines[0]) refuse('A new log starts with its header. Append log.text().');
  readLog(lines[0] ?? '');
  return hash;
}
