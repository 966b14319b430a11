import type { Tally } from '../counting/tally.ts';
import { measureKey } from '../playing/figures.ts';
import type { Player } from '../playing/player.ts';
import type { Odds, PlanOdds } from '../result.ts';
import { Differences, Estimates } from './estimates.ts';
import { mishapsOf } from './mishaps.ts';
import { byName, fleetGaps, fleetOdds } from './ships.ts';

/** One plan, played. */
export interface Counted {
  readonly player: Player;
  readonly tally: Tally;
  readonly how: Pick<PlanOdds, 'method' | 'paths' | 'trials' | 'seed'>;
}

const estimatesOf = ({ tally, how }: Counted): Estimates =>
  new Estimates(tally, how.method === 'exact');

function planOdds(counted: Counted, measures: readonly string[]): PlanOdds<string> {
  const estimates = estimatesOf(counted);
  return {
    ...counted.how,
    ships: fleetOdds(counted.player.fleet, estimates),
    measures: byName(measures, (name) => estimates.amount(measureKey(name))),
    mishaps: mishapsOf(counted.player, estimates),
  };
}

/** The odds of one plan, or of two with their difference. */
export function summaryOf(
  [first, second]: readonly [Counted, Counted | undefined],
  gaps: Tally,
  measures: readonly string[],
): Odds<string> {
  const odds = planOdds(first, measures);
  if (!second) return odds;
  const differences = new Differences(estimatesOf(first), estimatesOf(second), gaps);
  const difference = {
    ships: fleetGaps([first.player.fleet, second.player.fleet], differences),
    measures: byName(measures, (name) => ({
      ...differences.mean(measureKey(name)),
      any: differences.chance(measureKey(name)),
    })),
  };
  return { ...odds, vs: planOdds(second, measures), difference };
}
