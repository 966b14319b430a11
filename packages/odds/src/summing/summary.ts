import type { Tally } from '../counting/tally.ts';
import { measureKey } from '../playing/figures.ts';
import type { Player } from '../playing/player.ts';
import type { Chance, Odds, OddsDifference, PlanOdds } from '../result.ts';
import { Differences, Estimates } from './estimates.ts';
import type { Pairs } from './intervals.ts';
import { mishapsOf } from './mishaps.ts';
import { byName, inCommon, outlineOf, shipOdds, type Outline } from './ships.ts';

/** One plan, played. */
export interface Counted {
  readonly player: Player;
  readonly tally: Tally;
  readonly how: Pick<PlanOdds, 'method' | 'paths' | 'trials' | 'seed'>;
}

type PairedInterval = (pairs: Pairs) => Chance;

interface Summed {
  readonly odds: PlanOdds<string>;
  readonly estimates: Estimates;
  readonly outlines: ReadonlyMap<string, Outline>;
}

function sumUp({ player, tally, how }: Counted, measures: readonly string[]): Summed {
  const estimates = new Estimates(tally, how.method === 'exact');
  const outlines = [...player.fleet].map(([id, ship]) => [id, outlineOf(ship, estimates)] as const);
  const odds = {
    ...how,
    ships: Object.fromEntries(outlines.map(([id, each]) => [id, shipOdds(each, estimates)])),
    measures: byName(measures, (name) => estimates.amount(measureKey(name))),
    mishaps: mishapsOf(player, estimates),
  };
  return { odds, estimates, outlines: new Map(outlines) };
}

function differenceOf(
  one: Summed,
  other: Summed,
  gaps: Tally,
  interval?: PairedInterval,
): OddsDifference<string> {
  const differences = new Differences(one.estimates, other.estimates, gaps, interval);
  const ships = [...one.outlines].flatMap(([id, outline]) => {
    const theirs = other.outlines.get(id);
    return theirs ? [[id, shipOdds(inCommon(outline, theirs), differences)] as const] : [];
  });
  const measures = byName(Object.keys(one.odds.measures), (name) => ({
    ...differences.mean(measureKey(name)),
    any: differences.chance(measureKey(name)),
  }));
  return { ships: Object.fromEntries(ships), measures };
}

/** The odds of one plan, or of two with their difference. */
export function summaryOf(
  [first, second]: readonly [Counted, Counted | undefined],
  gaps: Tally,
  measures: readonly string[],
  interval?: PairedInterval,
): Odds<string> {
  const one = sumUp(first, measures);
  if (!second) return one.odds;
  const other = sumUp(second, measures);
  return { ...one.odds, vs: other.odds, difference: differenceOf(one, other, gaps, interval) };
}
