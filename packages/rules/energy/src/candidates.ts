import {
  enemiesOf,
  FULL_SENSOR_RATING,
  offer,
  SensorRating,
  TrueRange,
  type Vessel,
} from 'enfilade/combat';
import { firstMismatch, type Hook, type View } from 'enfilade/engine';
import { speedLimit } from 'enfilade/rules/movement';
import { bearing, impulseVessel, shieldsFacing } from 'enfilade/rulesets/impulse';
import { budgetOf, GENERAL, heavyWeapons } from './budget.ts';
import { cannotLoad, NONE } from './loads.ts';
import { Allocate, type Wishes } from './order.ts';
import { needsEnergy, speedPrices } from './plant.ts';
import { tooLate } from './refusals.ts';
import { storesOf } from './state.ts';

/** In the order in which a list of orders fills them in. */
const FIELDS = ['speed', 'ecm', 'eccm', 'reinforce', 'arm', 'phasers'] as const;

/** The least ECM that gives a shift of 2. */
const GOOD_ECM = 4;
/** Where a photon's proximity fuse starts to work. */
const LONG_RANGE = 9;

/** Every weapon that can take that load now takes it. */
function loading(view: View, vessel: Vessel, mode: string): Wishes[] {
  const able = heavyWeapons(view, vessel, storesOf(view, vessel)).filter(
    (weapon) => !cannotLoad(weapon, mode),
  );
  return able.length ? [{ arm: Object.fromEntries(able.map(({ load }) => [load.id, mode])) }] : [];
}

/** The shield toward an enemy, or `general` if that one is down. */
function shieldToward(view: View, { id }: Vessel, enemy: Vessel): string {
  const unit = impulseVessel(view, id);
  const facing = shieldsFacing(bearing(unit, impulseVessel(view, enemy.id).at));
  return String(facing.find((shield) => unit.shields[shield - 1]) ?? GENERAL);
}

/** A handful of whole allocations. All but the first go as fast as they can with every weapon paid. */
function plansFor(view: View, vessel: Vessel): Wishes[] {
  if (!needsEnergy(view, vessel) || tooLate(view, vessel)) return [];
  const [{ most }, priceOf] = [speedLimit(view, vessel), speedPrices(view, vessel)];
  const paced = (wishes: Wishes): Wishes & { speed: number } => {
    const { purse } = budgetOf(view, vessel, { ...wishes, speed: 0 });
    return { ...wishes, speed: purse.fastest(most, priceOf) };
  };
  const rating = view.get(SensorRating, vessel) ?? FULL_SENSOR_RATING;
  const ew = Math.min(GOOD_ECM, rating);
  const overloads = loading(view, vessel, 'overload');
  const [enemy] = enemiesOf(view, vessel);
  const range = enemy && view.get(TrueRange, { firer: vessel, target: enemy })?.amount;

  const heavy = heavyWeapons(view, vessel, storesOf(view, vessel)).map(({ load }) => load.id);
  const idle = { arm: Object.fromEntries(heavy.map((id) => [id, NONE])), phasers: 0 };
  const slow = Math.floor(paced({}).speed / 2);
  const spare = budgetOf(view, vessel, { speed: slow }).purse.left.floor().valueOf();
  return [
    { speed: paced(idle).speed },
    ...[{}, ...overloads, ...(ew ? [{ ecm: ew }, { eccm: ew }] : [])].map(paced),
    ...(ew ? overloads.map((wishes) => paced({ ...wishes, eccm: ew })) : []),
    ...((range ?? 0) >= LONG_RANGE ? loading(view, vessel, 'proximity').map(paced) : []),
    ...(enemy && spare
      ? [{ speed: slow, reinforce: { [shieldToward(view, vessel, enemy)]: spare } }]
      : []),
  ];
}

/** Each field offers the values of the plans that agree with the fields before it. */
export const candidates: readonly Hook[] = FIELDS.map((field, at) =>
  offer(Allocate, field, ({ ship, chosen }, view) => {
    // Every plan names a speed, and leaves the capacitor to its default.
    if (!ship || field === 'phasers' || (at > 0 && chosen.speed === undefined)) return [];
    const agrees = (plan: Wishes): boolean =>
      FIELDS.slice(0, at).every((earlier) => !firstMismatch(plan[earlier], chosen[earlier]));
    return view
      .derive(plansFor, ship)
      .filter(agrees)
      .flatMap((plan): unknown => plan[field] ?? []);
  }),
);
