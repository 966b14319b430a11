import type { Battle, Rolls } from 'enfilade/engine';
import type { Measures } from './measures.ts';

/** The trials of a sample unless told otherwise, and the largest tree of dice that is walked. */
export const ODDS_LIMITS = { trials: 10_000, paths: 50_000, rollsOnPath: 40 } as const;

/** A battle under any rules. For a side's view, give `loadBattle` a `standInSeed`. */
export type StartingPoint = Pick<Battle, 'log' | 'terms' | 'rulebook' | 'state' | 'simulator'> & {
  fork(options: {
    at: number;
    table?: 'all';
    ask?: [];
  }): Pick<Battle, 'state' | 'simulator' | 'sendRaw' | 'undo' | 'cancel'>;
};

/** An order as `battle.sendRaw` takes it. A scenario's orders fit. */
export interface OddsOrder {
  readonly order: string;
  readonly data?: unknown;
  /** The side that sends it, which is held to what a side may send. */
  readonly side?: string | undefined;
  /** The player who sends it, who is held to their own ships. */
  readonly player?: string | undefined;
  /** Totals that every trial takes as given. */
  readonly rolls?: Rolls | undefined;
}

/** Some orders, and the battle that they go on from. */
export interface Plan {
  readonly battle: StartingPoint;
  readonly orders: readonly OddsOrder[];
}

/** What to ask besides the fate of each ship, and how to sample. */
export interface OddsOptions<Name extends string = never> {
  /** How many trials a sample has. */
  readonly trials?: number | undefined;
  /** By default the battle's own, or a fresh one. No trial shows the battle's real dice. */
  readonly seed?: string | number | undefined;
  /** Samples even where the answer could be exact. */
  readonly sampled?: boolean | undefined;
  readonly measures?: Measures<Name> | undefined;
  /** Another plan to compare with, on the same dice. */
  readonly vs?: Plan | undefined;
}
