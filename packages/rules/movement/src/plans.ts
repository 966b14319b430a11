import { loadedFields, type Vessel } from 'enfilade/combat';
import { secret, type Script, type View } from 'enfilade/engine';
import { hexesFlown } from './charts.ts';
import { FlightPlanned } from './events.ts';
import { Helms } from './state.ts';
import { FlightPlanForm, SpeedChanges, type FlightPlan, type SpeedsByImpulse } from './tokens.ts';

/** Those of an order's fields that are its flight plan. */
export function planIn(view: View, order: FlightPlan): FlightPlan {
  const fields = loadedFields(view, FlightPlanForm);
  const names = Object.keys(fields).filter((name) => order[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, order[name]]));
}

/** Logs the plan among an order's fields, if it has one. `ordered` is the number of its `speed-ordered`. */
export function* recordPlan(
  view: View,
  vessel: Vessel,
  order: FlightPlan,
  ordered: number,
): Script {
  const plan = planIn(view, order);
  if (Object.keys(plan).length)
    yield secret(vessel.side, FlightPlanned({ ship: vessel.id, plan }, ordered));
}

/** The fields that rules have added to a unit's speed order in this turn. Only its side has them. */
export const planOf = (view: View, { id }: Vessel): FlightPlan => Helms.of(view, id).plan ?? {};

/** A unit's changes of speed in this turn, as far as this view knows. */
export const changesOf = (view: View, vessel: Vessel): SpeedsByImpulse =>
  view.get(SpeedChanges, { vessel, plan: planOf(view, vessel) });

/** The hexes that a turn's flight is paid for: the speed, or with changes the steps that they give. */
export function hexesInTurn(
  view: View,
  vessel: Vessel,
  speed: number,
  plan: FlightPlan = {},
): number {
  const changes = view.get(SpeedChanges, { vessel, plan });
  return Object.keys(changes).length ? hexesFlown({ ...changes, 1: speed }) : speed;
}
