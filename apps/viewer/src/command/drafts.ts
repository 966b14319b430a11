import type { Data } from 'enfilade/engine';
import type { SafeStorage } from '../browser/storage.ts';
import { Store } from '../browser/store.ts';
import { isAlike } from '../forms/values.ts';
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
  /** How long its Ready stands, where that is not as usual. */
  readonly limits?: Data | undefined;
}

export type DraftKey = Pick<Draft, 'order' | 'ship'>;

export const isSameForm = (one: DraftKey, other: DraftKey): boolean =>
  one.order === other.order && one.ship === other.ship;

/** One seat's drafts. Each lasts, through reloads, until it is given or the player discards it. */
export class Drafts extends Store<Unsent> {
  constructor(
    readonly storage: SafeStorage,
    private readonly key: string,
  ) {
    super({ forms: [] });
    this.reread();
  }

  put(draft: Draft): void {
    this.#save({ forms: [...this.#without(draft), draft] });
  }

  drop(key: DraftKey): void {
    this.#save({ forms: this.#without(key) });
  }

  gather(salvo: Salvo | undefined): void {
    this.#save({ salvo });
  }

  limit(limits: Data | undefined): void {
    this.#save({ limits });
  }

  /** Notes that the player goes on without those that stand as they did in `seen`. */
  pass(seen = this.view): void {
    const forms = this.view.forms.map((each) =>
      seen.forms.some((old) => isAlike(old, each)) ? { ...each, passed: true } : each,
    );
    this.#save({ forms });
  }

  /** Takes what the browser holds, which another tab may have changed. */
  reread(): void {
    const { forms = [], salvo, limits } = this.storage.read<Unsent>(this.key) ?? {};
    this.set({ forms, salvo, limits });
  }

  #without(key: DraftKey): Draft[] {
    return this.view.forms.filter((each) => !isSameForm(each, key));
  }

  #save(changes: Partial<Unsent>): void {
    const unsent = { ...this.view, ...changes };
    if (unsent.forms.length || unsent.salvo || unsent.limits) this.storage.write(this.key, unsent);
    else this.storage.remove(this.key);
    this.set(unsent);
  }
}
