import type { Data } from 'enfilade/engine';
import type { Salvo } from './attack.ts';

/** An order that has been filled in, and not given. There is one for each kind of order and ship. */
export interface Draft {
  readonly order: string;
  readonly ship?: string | undefined;
  /** What its form holds. */
  readonly data: Data;
  /** Only for an attack, whose form keeps this outside its other fields. */
  readonly target?: string | undefined;
  /** Whether the player has chosen to go on without it, since last changing it. */
  readonly passed?: boolean;
}

/** All that one seat has filled in. */
export interface Unsent {
  /** The latest comes last. */
  readonly forms: readonly Draft[];
  readonly salvo?: Salvo | undefined;
}

export type DraftKey = Pick<Draft, 'order' | 'ship'>;

export const isSame = (one: DraftKey, other: DraftKey): boolean =>
  one.order === other.order && one.ship === other.ship;

/** Whether two pieces of plain data hold the same. */
export const isAlike = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** One seat's drafts. Each lasts, through reloads, until it is given or the player discards it. */
export class Drafts {
  readonly #listeners = new Set<() => void>();
  #unsent: Unsent = { forms: [] };
  /** Whether the browser would not keep them, so that they last only as long as the page. */
  unkept = false;

  constructor(
    private readonly storage: () => Storage,
    private readonly key: string,
  ) {
    this.reread();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get unsent(): Unsent {
    return this.#unsent;
  }

  put(draft: Draft): void {
    this.#keep({ forms: [...this.#without(draft), draft] });
  }

  drop(key: DraftKey): void {
    this.#keep({ forms: this.#without(key) });
  }

  gather(salvo: Salvo | undefined): void {
    this.#keep({ salvo });
  }

  /** Notes that the player goes on without those that stand as they did in `seen`. */
  pass(seen = this.#unsent): void {
    const forms = this.#unsent.forms.map((each) =>
      seen.forms.some((old) => isAlike(old, each)) ? { ...each, passed: true } : each,
    );
    this.#keep({ forms });
  }

  /** Takes what the browser holds, which another tab may have changed. */
  reread(): void {
    try {
      this.#show(JSON.parse(this.storage().getItem(this.key) ?? '{"forms":[]}') as Unsent);
    } catch {
      // Storage is forbidden, so those in memory are all that there are.
    }
  }

  #without(key: DraftKey): Draft[] {
    return this.#unsent.forms.filter((each) => !isSame(each, key));
  }

  #keep(changes: Partial<Unsent>): void {
    const unsent = { ...this.#unsent, ...changes };
    const isEmpty = !unsent.forms.length && !unsent.salvo;
    try {
      if (isEmpty) this.storage().removeItem(this.key);
      else this.storage().setItem(this.key, JSON.stringify(unsent));
      this.unkept = false;
    } catch {
      this.unkept = !isEmpty;
    }
    this.#show(unsent);
  }

  #show(unsent: Unsent): void {
    this.#unsent = unsent;
    for (const listener of this.#listeners) listener();
  }
}
