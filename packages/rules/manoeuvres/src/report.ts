import {
  Conditions,
  isFighting,
  knowsSecretsOf,
  sheetPanel,
  VesselReport,
  type PanelLine,
  type Vessel,
} from 'enfilade/combat';
import { answer, showWorking, type Hook, type View } from 'enfilade/engine';
import { nowIn, showInstant } from 'enfilade/rulesets/impulse';
import { showInPlace } from './events.ts';
import { ManoeuvreLine, notServed } from './fields.ts';
import { silenced } from './halts.ts';
import { changesToCome } from './plots.ts';
import { Agendas, Histories } from './state.ts';
import { BreakdownRoll } from './tokens.ts';
import { breakdownRatingOf } from './turns.ts';

function panelLines(vessel: Vessel, view: View): PanelLine[] {
  if (!isFighting(vessel) || notServed(vessel)) return [];
  const { nextSpeed, stopping, halt, silentUntil } = Histories.of(view, vessel.id);
  const { waiting, shield } = Agendas.of(view, vessel.id);
  const bonus = -view.reckon(BreakdownRoll, vessel, 0).total;
  const lines = {
    'breaks down on': `${showWorking(breakdownRatingOf(view, vessel))} or more${bonus > 0 ? `, with ${bonus} off the roll` : ''}`,
    plot: changesToCome(view, vessel)
      .filter(([impulse]) => impulse > nowIn(view).impulse)
      .map(([impulse, speed]) => `speed ${speed} on impulse ${impulse}`)
      .join(', '),
    announced: nextSpeed !== undefined && `speed ${nextSpeed} on the next impulse`,
    'is to make': waiting && showInPlace(waiting),
    halts: stopping && `on impulse ${stopping.haltsOn}${shield ? `, for shield ${shield}` : ''}`,
    halted: halt && `through ${showInstant(halt.until)}`,
    'cannot fire': silentUntil && silenced(view, vessel) && `through ${showInstant(silentUntil)}`,
  };
  return Object.entries(lines).flatMap(([label, value]) => (value ? { label, value } : []));
}

/** How a ship's manoeuvres stand, for reports, tables and sheets. */
export const report: readonly Hook[] = [
  answer(VesselReport, (vessel, view) => {
    const { nextSpeed, stopping, halt, breakdowns } = Histories.of(view, vessel.id);
    const manoeuvre = knowsSecretsOf(view, vessel) ? ManoeuvreLine.left(view, vessel) : 0;
    return {
      ...(nextSpeed !== undefined && { nextSpeed }),
      ...(stopping && { stopping: true }),
      ...(halt && { halted: true }),
      ...(breakdowns > 0 && { breakdowns }),
      ...(manoeuvre > 0 && { manoeuvre }),
    };
  }),

  answer(Conditions, (vessel, view) => {
    const { stopping, halt } = Histories.of(view, vessel.id);
    if (!isFighting(vessel)) return undefined;
    if (halt) return halt.by === 'breakdown' ? 'broken down' : 'halted';
    return stopping && 'stopping';
  }),
  sheetPanel('Manoeuvres', panelLines),
];
