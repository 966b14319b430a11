import { attacking, Vessels, type InternalDamage, type Vessel } from 'enfilade/combat';
import {
  byId,
  combine,
  defineCheck,
  defineQuery,
  defineStep,
  type PayloadOf,
  type View,
  type Whom,
} from 'enfilade/engine';
import type { Box, Choice } from './boxes.ts';
import { STANDARD_CHART, type Chart } from './chart.ts';
import type { BoxesDestroyed, RowChoice, RowStruck } from './events.ts';
import type { Rest, Volley, Walk } from './walk.ts';

/** One hit's internal damage. */
export type InternalHit = PayloadOf<typeof InternalDamage>;

const firerOf = ({ read }: View, { source }: InternalHit): Vessel | undefined =>
  source && byId(read(Vessels), source.ship);

/** The side that dealt a hit, if one weapon is behind it. To ask for a roll, prefer `throwerOf`. */
export const firersSide = (view: View, hit: InternalHit): string | undefined =>
  firerOf(view, hit)?.side;

/** Who throws a hit's dice at the table, if one weapon is behind it. */
export function throwerOf(view: View, hit: InternalHit): Whom | undefined {
  const firer = firerOf(view, hit);
  return firer && attacking(firer);
}

/** Answer this to give vessels another chart. */
export const ChartInForce = defineQuery<Vessel, Chart>(
  'chart-in-force',
  "The chart for a vessel. The last module's answer stands. Answer without reading state.",
).combinedBy(combine.last);

/** The chart that a vessel's damage goes to. */
export function chartOf({ get }: View, vessel: Vessel): Chart {
  return get(ChartInForce, vessel) ?? STANDARD_CHART;
}

/** The whole of placing a hit, which runs the steps below. */
export const PlaceHit = defineStep<{ readonly hit: InternalHit; readonly volley: Volley }>(
  'place-hit',
  'Places all of one hit: chooses a row, walks it, and goes on until no point is left.',
);

/** `first` is false for the later points of a hit that is placed a point at a time, of which `left` remain. */
export const ChooseRow = defineStep<
  { readonly hit: InternalHit; readonly first: boolean; readonly left?: number },
  RowChoice
>('choose-row', 'Picks the row for the next of a hit. Usually it rolls 2d6.');

/** Replace this with `defended(ship, walker(walk))` to take damage along a row in another way. */
export const WalkRow = defineStep<{ readonly hit: InternalHit; readonly walk: Walk }, Rest>(
  'walk-row',
  'Takes damage along one row. Usually it places one point.',
);

/** `defended` runs this for each choice of a walk. */
export const AskDefender = defineStep<Choice & { readonly ship: string }, Box>(
  'ask-defender',
  'Puts the choice "box" to the side of the ship that is hit.',
);

/** Replace this to choose for a defender who is not asked. It also picks among groupings. */
export const ChooseBox = defineStep<Choice & { readonly ship: string }, Box>(
  'choose-box',
  "The default of the defender's choice among the boxes that qualify.",
);

/** Replace this to send the rest of a hit to another row. `left` is its points. */
export const RowAfterExcess = defineStep<
  { readonly hit: InternalHit; readonly row: number; readonly left: number },
  RowChoice | undefined
>(
  'row-after-excess',
  'The row that takes the rest of a hit after an excess-damage point. Usually there is none, and rows are chosen as before.',
);

/** Every box is lost through this, by a row of the chart or by `destroyBox`. */
export const DestroyBoxes = defineStep<PayloadOf<typeof RowStruck | typeof BoxesDestroyed>>(
  'destroy-boxes',
  'Crosses boxes off, and logs what follows: lost weapons, engines and control.',
);

/** Veto this to let a firer keep its lock through excess damage. */
export const MayBreakLock = defineCheck<PayloadOf<typeof RowStruck>>(
  'may-break-lock',
  'Whether damage that reached excess-damage costs its firer any lock that it has on that row.',
);
