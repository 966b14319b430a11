import type { Game } from './game.ts';
import type { Salvo } from './attack.ts';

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
  /** The side that has the screen. */
  readonly sitting?: string | undefined;
  /** Salvos in the making, by side. The referee's is under ''. */
  readonly salvos?: readonly (readonly [string, Salvo])[];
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

  /** `head` is the hash that the original ends on. */
  constructor(storage: () => Storage, head: string) {
    this.#storage = storage;
    this.#prefix = `enfilade branch ${head} `;
  }

  keyOf(id: number): string {
    return `${this.#prefix}${id}`;
  }

  list(): Listed[] {
    const keys = this.#using((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at)),
    );
    return (keys ?? [])
      .flatMap((key) =>
        key?.startsWith(this.#prefix) ? Number(key.slice(this.#prefix.length)) : [],
      )
      .map((id) => ({ id, from: this.take(id)?.from ?? 0 }))
      .sort((one, other) => one.id - other.id);
  }

  take(id: number): Kept | undefined {
    return this.#using((storage) => JSON.parse(storage.getItem(this.keyOf(id)) ?? '') as Kept);
  }

  /** False if the browser would not keep it. */
  put(id: number, kept: Kept): boolean {
    const stored = this.#using((storage) => {
      storage.setItem(this.keyOf(id), JSON.stringify(kept));
      return true;
    });
    return stored ?? false;
  }

  remove(id: number): void {
    this.#using((storage) => storage.removeItem(this.keyOf(id)));
  }

  #using<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(this.#storage());
    } catch {
      return undefined;
    }
  }
}
