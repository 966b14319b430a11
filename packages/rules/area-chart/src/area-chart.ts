import { answer, defineRule, mention, replace, veto, type Script } from 'enfilade/engine';
import {
  ChartInForce,
  damageChart,
  throwerOf,
  MayBreakLock,
  RowAfterExcess,
  type RowChoice,
} from 'enfilade/mechanics/damage-chart';
import { AREA_CHART, AREAS, neighbourOf } from './areas.ts';

/** A damage chart whose rows are areas of the ship, and in which excess damage spreads. */
export const areaChart = defineRule({
  id: 'area-chart',
  version: '1.0.0',
  since: '0.1.0',
  marksUnits: true,
  about: 'A damage chart whose rows are areas of the ship, and in which excess damage spreads.',
  requires: [damageChart],
  rolls: { spread: '1d6 for the neighbouring area that takes the rest of a hit' },

  rules: () => [
    answer(ChartInForce, () => AREA_CHART),

    // Clause 3: after an excess-damage point, the rest of the hit moves to a neighbour,
    // unless another rule has a row for it.
    replace(RowAfterExcess, function* (rest, context, original): Script<RowChoice> {
      const chosen = yield* original(rest);
      if (chosen) return chosen;
      const { hit, row } = rest;
      const from = AREAS[row]?.name;
      const label = `the area next to ${mention(hit.ship)}'s ${from}`;
      const roll = context.dice.roll('1d6', 'spread', label, throwerOf(context, hit));
      return { row: neighbourOf(row, roll), how: `spreading from the ${from} on a`, roll };
    }),

    veto(MayBreakLock, () => 'Damage spreads, and the lock is kept (area-chart 4).'),
  ],
});
