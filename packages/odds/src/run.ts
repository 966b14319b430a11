import type { OddsOptions, OddsOrder, StartingPoint } from './question.ts';
import type { Odds } from './result.ts';
import { Study } from './study.ts';

/** How far a run has come. A walk's `of` grows as it finds paths, and it may yet turn to sampling. */
export interface Progress {
  readonly method: 'exact' | 'sampled';
  readonly played: number;
  readonly of: number;
}

/** Odds being worked out, a slice at a time. To cancel, stop calling `step`. */
export interface OddsRun<Name extends string = never> {
  readonly done: boolean;
  readonly progress: Progress;
  /** Plays up to that many trials, 100 by default. The size of the slices changes no result. */
  step(trials?: number): void;
  /** The odds so far. There are none until a walk is complete or a sample has begun. */
  result(): Odds<Name> | undefined;
}

/** Starts on the odds of these orders from where the battle stands. It may go on meanwhile. */
export function startOdds<Name extends string = never>(
  battle: StartingPoint,
  orders: readonly OddsOrder[],
  options: OddsOptions<Name> = {},
): OddsRun<Name> {
  return new Study({ battle, orders }, options);
}

/** The odds of these orders from where the battle stands, which is left as it was. */
export function odds<Name extends string = never>(
  battle: StartingPoint,
  orders: readonly OddsOrder[],
  options: OddsOptions<Name> = {},
): Odds<Name> {
  const run = startOdds(battle, orders, options);
  run.step(Infinity);
  return run.result() as Odds<Name>;
}
