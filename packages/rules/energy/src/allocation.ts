import { LeftOut, MayMove, orderedWeapon, survivingVessel, type Vessel } from 'enfilade/combat';
import {
  secret,
  type Causes,
  type Context,
  type OrderOf,
  type Script,
  type View,
} from 'enfilade/engine';
import { SetEw } from 'enfilade/mechanics/electronic-warfare';
import { MayHaveSpeed } from 'enfilade/rules/movement';
import { SpeedOrdered, speedsAreFixed } from 'enfilade/rules/movement';
import { budgetOf, energyOf, hasAllocated, type Energy } from './budget.ts';
import { EnergyAllocated } from './events.ts';
import { Allocate } from './order.ts';
import { needsEnergy } from './plant.ts';
import { flawIn, tooLate } from './refusals.ts';

function* record(view: View, vessel: Vessel, energy: Energy, causes?: Causes): Script<number> {
  const [{ id: ship, side }, { form, stores }] = [vessel, energy];
  const allocated = yield secret(side, EnergyAllocated({ ship, form, stores }, causes));
  if (!speedsAreFixed(view))
    yield secret(side, SpeedOrdered({ ship, speed: form.speed }, allocated));
  return allocated;
}

/** Energy 4: a ship that has not allocated gets all the defaults. Give no `causes` where one would give a sealed order away. */
export function* takeDefaults(
  view: View,
  vessel: Vessel,
  causes?: Causes,
  energy?: Energy,
): Script {
  if (!needsEnergy(view, vessel) || hasAllocated(view, vessel)) return;
  yield* record(view, vessel, energy ?? energyOf(view, vessel), causes);
}

/** Energy 3: the order. It is refused whole, or all of it is paid. */
export function* allocate(
  { ship, ...ordered }: OrderOf<typeof Allocate>,
  context: Context,
): Script {
  const { speed, ecm = 0, eccm = 0, arm = {} } = ordered;
  const vessel = survivingVessel(context, ship);
  const weapons = Object.keys(arm).map((id) => orderedWeapon(context, vessel, id, ['arm', id]));
  const late = needsEnergy(context, vessel)
    ? tooLate(context, vessel)
    : `${ship} has no energy to allocate: only a unit of size class 1 to 5 that was built with a warp, impulse or apr box has. Use "speed" and "ew", which cost it nothing.`;
  if (late) context.refuse(late);
  if (speed) {
    context.uphold([
      context.objection(MayHaveSpeed, { vessel, speed }),
      context.objection(MayMove, vessel),
    ]);
  }
  const budget = budgetOf(context, vessel, ordered);
  const flaw = flawIn(context, vessel, ordered, budget);
  if (flaw) context.refuse(flaw);

  context.keepSecret(vessel.side);
  for (const { id: weapon } of weapons.filter(({ destroyed }) => destroyed)) {
    yield LeftOut({ ship, weapon, rule: 'energy', reason: 'It is destroyed.' });
  }
  const allocated = yield* record(context, vessel, budget);
  if (ecm || eccm) yield SetEw({ ship, ecm, eccm }, allocated);
}

/** Energy 4: the speed that a ship has paid for, by order or else by default. */
export function* speedPaidFor(view: View, vessel: Vessel): Script<number> {
  yield* takeDefaults(view, vessel);
  return energyOf(view, vessel).form.speed;
}
