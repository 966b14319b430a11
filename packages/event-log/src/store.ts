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
   */
  append(text: string, head: string | undefined): Promise<Appended>;
}
