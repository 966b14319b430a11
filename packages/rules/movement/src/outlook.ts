import { isFighting, MayMove, type Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { CurrentImpulse, IMPULSES_IN_TURN, ImpulseVesselFields } from 'enfilade/rulesets/impulse';
import type { Placement } from 'enfilade/rulesets/impulse';
import { stepImpulses } from './charts.ts';
import { hexAhead, turned } from './map.ts';
import { speedLimit, speedsAreFixed } from './speeds.ts';
import { Courses, Helms, speedOf, takesHelm } from './state.ts';
import { turnModeOf } from './steering.ts';
import { MayTurn, OrderedSpeed } from './tokens.ts';

/** How the rest of a unit's turn will go, as far as this view can tell. */
export interface Outlook {
  /** On impulse 1, the speed that it has ordered or else would keep. */
  readonly speed: number;
  /** The impulses on which it has still to step. */
  readonly steps: readonly number[];
  /** The hexes that it must fly before it may turn. */
  readonly hexesToTurn: number;
  /** The first impulses on which it may turn, and slip. Absent if none is in this turn. */
  readonly turnsOn?: number | undefined;
  readonly slipsOn?: number | undefined;
}

function expectedSpeed(view: View, vessel: Vessel): number {
  const speed = speedOf(view, vessel);
  if (speedsAreFixed(view) || !takesHelm(view, vessel)) return speed;
  return Math.min(view.get(OrderedSpeed, vessel) ?? speed, speedLimit(view, vessel).most);
}

/** When a unit will step in the rest of this turn, and when it may next turn or slip. */
export function outlookOf(view: View, vessel: Vessel): Outlook {
  const speed = expectedSpeed(view, vessel);
  const free = isFighting(vessel) && !view.objection(MayMove, vessel);
  const isToCome = (impulse: number): boolean =>
    free && impulse > view.read(CurrentImpulse).now.impulse;
  const steps = stepImpulses(speed).filter(isToCome);

  const { flown = Infinity, slip } = Courses.of(view, vessel.id);
  const hexesToTurn = speed && Math.max(0, turnModeOf(view, vessel, speed).total - flown);
  const due = speed ? steps[hexesToTurn] : [IMPULSES_IN_TURN].find(isToCome);
  const turnsOn = view.objection(MayTurn, vessel) ? undefined : due;
  return { speed, steps, hexesToTurn, turnsOn, slipsOn: steps[slip ? 1 : 0] };
}

/** The hexes that a unit will enter in the rest of this turn, with its standing turn or slip. */
export function pathOf(view: View, vessel: Vessel): (Placement & { readonly impulse: number })[] {
  const { steps, turnsOn, slipsOn } = outlookOf(view, vessel);
  const { turn, slip } = Helms.of(view, vessel.id).steering ?? {};
  let { at, facing } = ImpulseVesselFields.of(vessel);
  const path = [];
  for (const impulse of steps) {
    if (turn && impulse === turnsOn) facing = turned(facing, turn);
    const way = slip && impulse === slipsOn ? turned(facing, slip) : facing;
    const next = hexAhead(view, { at, facing: way });
    if (!next) break;
    at = next;
    path.push({ at, facing, impulse });
  }
  return path;
}
