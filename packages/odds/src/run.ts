import type { OddsOptions, OddsOrder, StartingPoint } from './question.ts';
import type { Odds } from './result.ts';
import { Study, type OddsRun } from './study.ts';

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
