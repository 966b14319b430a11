import {
  FULL_SENSOR_RATING,
  sensorRatingOf,
  survivingVessel,
  vesselOf,
  Vessels,
  type Vessel,
} from 'enfilade/combat';
import {
  mention,
  replace,
  type Context,
  type Hook,
  type OrderOf,
  type Output,
  type Script,
  type View,
} from 'enfilade/engine';
import { EwChanged, ewOf, SetEw, type Ew } from 'enfilade/mechanics/electronic-warfare';
import { speedsAreFixed } from 'enfilade/rules/movement';
import { nowIn } from 'enfilade/rulesets/impulse';
import { exact, shown } from './amounts.ts';
import { energyOf } from './budget.ts';
import { needsEnergy } from './plant.ts';
import { unpowered, withoutControl } from './refusals.ts';
import { takeDefaults } from './spending.ts';
import { PayEnergy } from './tokens.ts';

type Figures = Pick<OrderOf<typeof Ew>, 'ecm' | 'eccm'>;

/** Logs a ship's ECM and ECCM for every side, even if unchanged: they may have been secret so far. */
function announce(view: View, vessel: Vessel, { ecm, eccm }: Figures): Output {
  const rating = Math.max(sensorRatingOf(view, vessel), ecm + eccm);
  const moment = nowIn(view).impulse;
  const unusual = rating !== FULL_SENSOR_RATING && { rating };
  return EwChanged({ ship: vessel.id, ecm, eccm, moment, ...unusual });
}

/** Energy 10: each point by which either figure rises past what is paid costs 1 from the batteries. */
function* charge(context: Context, vessel: Vessel, { ecm, eccm }: Figures, cause: number): Script {
  yield* takeDefaults(context, vessel, cause);
  const { form, stores } = energyOf(context, vessel);
  const raised = Math.max(0, ecm - stores.ew.ecm) + Math.max(0, eccm - stores.ew.eccm);
  if (!raised) return;
  const barred = unpowered(vessel, form, 'spend energy') ?? withoutControl(context, vessel);
  if (barred) context.refuse(barred);

  if (exact(stores.batteries).lt(raised)) {
    context.refuse(
      `${mention(vessel.id)} would raise its ECM and ECCM by ${raised} in all, at 1 a point, and its batteries hold ${shown(stores.batteries)} (energy 10). Raise them by less, or buy them with "allocate".`,
    );
  }
  yield* PayEnergy({ vessel, cost: raised, use: 'for EW', buys: { ew: { ecm, eccm } } }, cause);
}

/** Energy 10: an uncontrolled ship has no EW, from the moment that control is lost. */
export function dropWithControl({ ship }: { readonly ship: string }, view: View): Output {
  const vessel = vesselOf(view, ship);
  if (!needsEnergy(view, vessel) || !withoutControl(view, vessel)) return undefined;
  const { ecm, eccm } = ewOf(view, ship);
  // On impulse 1 it is always logged, or the other sides could tell that none was allocated.
  const silent = !ecm && !eccm && speedsAreFixed(view);
  return silent ? undefined : announce(view, vessel, { ecm: 0, eccm: 0 });
}

/** Energy 10: a change of ECM or ECCM is made as usual, and then paid for. */
export const payForEw: Hook = replace(SetEw, function* (order, context, original): Script {
  const vessel = survivingVessel(context, order.ship);
  if (!needsEnergy(context, vessel)) return yield* original(order);
  const before = context.soFar().length;
  // On impulse 1 it is always logged, or the other sides could tell what was allocated.
  yield* original({ ...order, restate: !speedsAreFixed(context) });
  const changed = context.soFar().slice(before).find(EwChanged.is);
  if (changed) yield* charge(context, vessel, order, changed.n);
});

/** Energy 3: allocated EW is in force at once, and becomes known as impulse 1 ends. */
export function* announceAllocated(view: View): Script {
  for (const vessel of view.read(Vessels)) {
    const figures = ewOf(view, vessel.id);
    if (!figures.ecm && !figures.eccm) continue;
    if (needsEnergy(view, vessel)) yield announce(view, vessel, figures);
  }
}
