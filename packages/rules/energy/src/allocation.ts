import { LeftOut, MayMove, orderedWeapon, survivingVessel, type Vessel } from 'enfilade/combat';
import {
  secret,
  mention,
  provide,
  type Hook,
  type Context,
  type OrderOf,
  type Script,
  type View,
} from 'enfilade/engine';
import { SetEw } from 'enfilade/mechanics/electronic-warfare';
import {
  hexesInTurn,
  MayHaveSpeed,
  planIn,
  recordPlan,
  SpeedOrdered,
  speedsAreFixed,
  type FlightPlan,
} from 'enfilade/rules/movement';
import { budgetOf, energyUsing, formOf, type Energy } from './budget.ts';
import { EnergyAllocated } from './events.ts';
import { Allocate } from './order.ts';
import { needsEnergy } from './plant.ts';
import { flawIn, tooLate } from './refusals.ts';
import { takeDefaults } from './spending.ts';
import { TakeDefaults } from './tokens.ts';

function* record(
  view: View,
  vessel: Vessel,
  energy: Energy,
  plan: FlightPlan = {},
): Script<number> {
  const [{ id: ship, side }, { form, stores }] = [vessel, energy];
  const allocated = yield secret(side, EnergyAllocated({ ship, form, stores }));
  if (speedsAreFixed(view)) return allocated;
  const asked = yield secret(side, SpeedOrdered({ ship, speed: form.speed }, allocated));
  yield* recordPlan(view, vessel, plan, asked);
  return allocated;
}

/** Energy 4: a ship that has not allocated gets all the defaults. */
export const allocateByDefault: Hook = provide(
  TakeDefaults,
  function* ({ vessel, using }, view): Script {
    yield* record(view, vessel, energyUsing(view, vessel, using));
  },
);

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
    : `${mention(ship)} has no energy to allocate: only a unit of size class 1 to 5 that was built with a warp, impulse or apr box has. Use "speed" and "ew", which cost it nothing.`;
  if (late) context.refuse(late);
  const plan = planIn(context, ordered);
  const [planned] = Object.keys(plan);
  if (planned && speed === undefined) {
    context.refuse(
      `"${planned}" goes with a speed, and this allocation names none (energy 3). Give "speed" too.`,
    );
  }
  const hexes = speed === undefined ? 0 : hexesInTurn(context, vessel, speed, plan);
  context.uphold([
    speed || planned
      ? context.objection(MayHaveSpeed, { vessel, speed: speed ?? 0, plan })
      : undefined,
    hexes ? context.objection(MayMove, vessel) : undefined,
  ]);
  const budget = budgetOf(context, vessel, ordered);
  const flaw = flawIn(context, vessel, ordered, budget);
  if (flaw) context.refuse(flaw);

  context.keepSecret(vessel.side);
  for (const { id: weapon } of weapons.filter(({ destroyed }) => destroyed)) {
    yield LeftOut({ ship, weapon, rule: 'energy', reason: 'It is destroyed.' });
  }
  const allocated = yield* record(context, vessel, budget, plan);
  if (ecm || eccm) yield SetEw({ ship, ecm, eccm }, allocated);
}

/** Energy 4: the speed that a ship has paid for, by order or else by default. */
export function* speedPaidFor(view: View, vessel: Vessel): Script<number> {
  yield* takeDefaults(view, vessel);
  return formOf(view, vessel).speed;
}
