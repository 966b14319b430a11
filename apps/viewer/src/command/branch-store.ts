import { Drafts } from './drafts.ts';
import type { Game } from './game.ts';

/** A branch as the browser keeps it: only what it adds to the original. */
export interface Kept {
  /** The entries that it shares with the original. */
  readonly shared: number;
  /** The entry after which the player took command. */
  readonly from: number;
  /** The log's lines after those shared. */
  readonly tail: string;
  /** Absent while the referee gives the orders. */
  readonly game?: Game | undefined;
  /** Who played last, which a visit to the referee's seat does not change. */
  readonly players?: Game | undefined;
  /** The side that has the screen. */
  readonly sitting?: string | undefined;
}

/** A kept branch, as a list shows it. */
export interface Listed {
  readonly id: number;
  readonly from: number;
}

/** The branches of one log in the browser's storage, which may be full or forbidden. */
export class BranchStore {
  readonly #storage: () => Storage;
  readonly #prefix: string;
  /** Branches that the browser would not keep. */
  readonly #unkept = new Map<number, Kept>();
  /** By their keys in storage. */
  readonly #drafts = new Map<string, Drafts>();

  /** `head` is the hash that the original ends on. */
  constructor(storage: () => Storage, head: string) {
    this.#storage = storage;
    this.#prefix = `enfilade branch ${head} `;
  }

  keyOf(id: number): string {
    return `${this.#prefix}${id}`;
  }

  /** Whether some branch or draft will last only as long as the page. */
  get hasUnkept(): boolean {
    return this.#unkept.size > 0 || [...this.#drafts.values()].some(({ unkept }) => unkept);
  }

  /** What one seat at a branch has filled in. No side is the referee. */
  draftsOf(id: number, side: string | undefined): Drafts {
    const key = `${this.#draftsPrefix(id)}${side ?? ''}`;
    const drafts = this.#drafts.get(key) ?? new Drafts(this.#storage, key);
    this.#drafts.set(key, drafts);
    return drafts;
  }

  /** Another tab has written under a key. */
  heed(key: string | null): void {
    this.#drafts.get(key ?? '')?.reread();
  }

  list(): Listed[] {
    const stored = this.#keys().flatMap((key) =>
      key.startsWith(this.#prefix) ? Number(key.slice(this.#prefix.length)) : [],
    );
    return [...new Set([...stored, ...this.#unkept.keys()])]
      .sort((one, other) => one - other)
      .map((id) => ({ id, from: this.take(id)?.from ?? 0 }));
  }

  take(id: number): Kept | undefined {
    return (
      this.#unkept.get(id) ??
      this.#using((storage) => JSON.parse(storage.getItem(this.keyOf(id)) ?? '') as Kept)
    );
  }

  /** False if the browser would not keep it. It then lasts as long as the page. */
  put(id: number, kept: Kept): boolean {
    this.#unkept.set(id, kept);
    this.#using((storage) => {
      storage.setItem(this.keyOf(id), JSON.stringify(kept));
      this.#unkept.delete(id);
    });
    return !this.#unkept.has(id);
  }

  remove(id: number): void {
    this.#unkept.delete(id);
    this.#using((storage) => storage.removeItem(this.keyOf(id)));
    for (const key of [...this.#keys(), ...this.#drafts.keys()]) {
      if (!key.startsWith(this.#draftsPrefix(id))) continue;
      this.#drafts.delete(key);
      this.#using((storage) => storage.removeItem(key));
    }
  }

  #draftsPrefix(id: number): string {
    return `drafts of ${this.keyOf(id)} `;
  }

  #keys(): string[] {
    const keysIn = (storage: Storage): string[] =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '');
    return this.#using(keysIn) ?? [];
  }

  #using<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(this.#storage());
    } catch {
      return undefined;
    }
  }
}
