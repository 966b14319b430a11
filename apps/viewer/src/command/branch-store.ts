import { SafeStorage } from '../browser/storage.ts';
import { Drafts } from './drafts.ts';
import type { Game } from './game.ts';

/** A branch as the browser keeps it: only what it adds to the original. */
export interface SavedBranch {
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
  /** The side or the player that has the screen. */
  readonly sitting?: string | undefined;
}

/** A kept branch, as a list shows it. */
export interface ListedBranch {
  readonly id: number;
  readonly from: number;
}

/** The branches of one log, and their drafts, in the browser's storage. */
export class BranchStore {
  readonly #prefix: string;
  /** By their keys in storage. */
  readonly #drafts = new Map<string, Drafts>();

  /** `head` is the hash that the original ends on. */
  constructor(
    head: string,
    readonly storage = new SafeStorage(),
  ) {
    this.#prefix = `enfilade branch ${head} `;
  }

  keyOf(id: number): string {
    return `${this.#prefix}${id}`;
  }

  /** What one seat at a branch has filled in. No name is the referee. */
  draftsOf(id: number, name: string | undefined): Drafts {
    const key = `${this.#draftsPrefix(id)}${name ?? ''}`;
    const drafts = this.#drafts.get(key) ?? new Drafts(this.storage, key);
    this.#drafts.set(key, drafts);
    return drafts;
  }

  /** Another tab has written under a key. */
  reread(key: string | null): void {
    this.#drafts.get(key ?? '')?.reread();
  }

  list(): ListedBranch[] {
    return this.storage
      .keysUnder(this.#prefix)
      .map((key) => Number(key.slice(this.#prefix.length)))
      .sort((one, other) => one - other)
      .map((id) => ({ id, from: this.read(id)?.from ?? 0 }));
  }

  read(id: number): SavedBranch | undefined {
    return this.storage.read(this.keyOf(id));
  }

  /** False if the browser would not save it. It then lasts as long as the page. */
  write(id: number, branch: SavedBranch): boolean {
    return this.storage.write(this.keyOf(id), branch);
  }

  remove(id: number): void {
    for (const key of [this.keyOf(id), ...this.storage.keysUnder(this.#draftsPrefix(id))]) {
      this.storage.remove(key);
      this.reread(key);
    }
  }

  #draftsPrefix(id: number): string {
    return `drafts of ${this.keyOf(id)} `;
  }
}
