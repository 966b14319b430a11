import {
  Candidates,
  enemiesOf,
  offer,
  offerParts,
  sensorRatingOf,
  TrueRange,
  weaponsThatBear,
  type Blank,
  type OfferedPart,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { answer, firstMismatch, type Data, type Hook, type View } from 'enfilade/engine';
import { FlightPlanForm, speedLimit } from 'enfilade/rules/movement';
import {
  bearing,
  ImpulseAttackFields,
  impulseVessel,
  modesOf,
  shieldsFacing,
  shieldsInForce,
} from 'enfilade/rulesets/impulse';
import { AddedLines } from './added-lines.ts';
import { drawOf } from './arming.ts';
import { budgetOf, GENERAL, heavyWeapons } from './budget.ts';
import { DELAY, NONE, showLoad, STANDARD, type HeavyWeapon } from './loads.ts';
import { Allocate, type LoadOrder, type Allocation } from './order.ts';
import { cannotLoad, loadsFor, waitsByDefault } from './payments.ts';
import { needsEnergy } from './plant.ts';
import { tooLate } from './refusals.ts';
import { storesOf } from './state.ts';

/** In the order in which a list of orders fills them in. The added lines follow. */
const FIELDS = ['speed', 'ecm', 'eccm', 'reinforce', 'arm', 'phasers'] as const;

/** The least ECM that gives a shift of 2. */
export const GOOD_ECM = 4;
/** Half of a photon's overload, so that two turns share its cost. */
export const HALF_OVERLOAD = { overload: 2 };
/** Where a photon's proximity fuse starts to work. */
const LONG_RANGE = 9;

/** Every weapon of those meant that can be loaded so now is. */
function loading(
  view: View,
  vessel: Vessel,
  how: LoadOrder,
  meant: (weapon: HeavyWeapon) => boolean = () => true,
): Allocation[] {
  const able = heavyWeapons(view, vessel, storesOf(view, vessel)).filter(
    (weapon) => meant(weapon) && !cannotLoad(weapon, how),
  );
  return able.length ? [{ arm: Object.fromEntries(able.map(({ load }) => [load.id, how])) }] : [];
}

/** The shield toward an enemy, or `general` if that one is down. */
function shieldToward(view: View, { id }: Vessel, enemy: Vessel): string {
  const unit = impulseVessel(view, id);
  const facing = shieldsFacing(bearing(unit, impulseVessel(view, enemy.id).at));
  return String(facing.find((shield) => shieldsInForce(view, unit)[shield - 1]) ?? GENERAL);
}

/** Each value that an added line offers, alone. */
export function withLines(view: View, vessel: Vessel): Data[] {
  return view.get(AddedLines, undefined).flatMap(({ name, definition }) => {
    const values = definition.offers?.(vessel, view) ?? [1, true];
    return values
      .filter((value) => definition.schema.safeParse(value).success)
      .map((value) => ({ [name]: value }));
  });
}

/** A handful of whole allocations. All but the first go as fast as they can with every weapon paid. */
function plansFor(view: View, vessel: Vessel): Allocation[] {
  if (!needsEnergy(view, vessel) || tooLate(view, vessel)) return [];
  const { most } = speedLimit(view, vessel);
  const paced = (ordered: Allocation): Allocation & { speed: number } => {
    const { purse, priceOf } = budgetOf(view, vessel, { ...ordered, speed: 0 });
    return { ...ordered, speed: purse.fastest(most, priceOf) };
  };
  const ew = Math.min(GOOD_ECM, sensorRatingOf(view, vessel));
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
    ...(ew ? overloads.map((ordered) => paced({ ...ordered, eccm: ew })) : []),
    ...loading(view, vessel, HALF_OVERLOAD).map(paced),
    ...loading(view, vessel, STANDARD, waitsByDefault).map(paced),
    ...loading(view, vessel, DELAY, (weapon) => !waitsByDefault(weapon)).map(paced),
    ...((range ?? 0) >= LONG_RANGE ? loading(view, vessel, 'proximity').map(paced) : []),
    ...(enemy && spare
      ? [{ speed: slow, reinforce: { [shieldToward(view, vessel, enemy)]: spare } }]
      : []),
    ...withLines(view, vessel).map(paced),
  ];
}

/** E2.25: for each lesser cost at which a phaser that bears could fire, the strongest mode. */
function lowPowers({ ship: firer, target, chosen }: Blank, view: View): string[] {
  if (!firer || !needsEnergy(view, firer)) return [];
  const cheaper = (weapon: Weapon): string[] => {
    if (Array.isArray(chosen.weapons) && !chosen.weapons.includes(weapon.id)) return [];
    const modes = modesOf(view, weapon.type);
    const draws = modes.map((mode) => drawOf(view, { mode }, weapon));
    return modes.filter((_, at) => (draws[at] ?? 0) < (draws[at - 1] ?? 0));
  };
  const bears = (mode: string): boolean =>
    !target ||
    weaponsThatBear(view, { firer, target }, { mode }).some((each) => cheaper(each).includes(mode));
  return [...new Set(firer.weapons.flatMap(cheaper))].filter(bears);
}

/** Each field offers the values of the plans that agree with the fields before it. */
const allocations = answer(Candidates, ({ order, form, field, ship, chosen }, view) => {
  if (order !== Allocate.id || form !== FlightPlanForm.id) return undefined;
  const fields = [...FIELDS, ...view.get(AddedLines, undefined).map(({ name }) => name)];
  const at = fields.indexOf(field);
  if (at < 0) return undefined;
  // Every plan names a speed, and leaves the capacitor to its default.
  if (!ship || field === 'phasers' || (at > 0 && chosen.speed === undefined)) return [];
  const plans: Data[] = view.derive(plansFor, ship);
  return plans
    .filter((plan) => fields.slice(0, at).every((each) => !firstMismatch(plan[each], chosen[each])))
    .flatMap((plan) => plan[field] ?? []);
});

/** Each weapon that takes a load, with those that it can take. */
function loadable({ ship }: Blank, view: View): OfferedPart[] {
  if (!ship || !needsEnergy(view, ship)) return [];
  return heavyWeapons(view, ship, storesOf(view, ship)).map((weapon) => ({
    id: weapon.load.id,
    about: `This ${weapon.load.type} is ${showLoad(weapon.load)}.`,
    values: loadsFor(weapon),
  }));
}

/** The allocations and the modes of fire that are offered. */
export const candidates: readonly Hook[] = [
  allocations,
  offerParts(Allocate, 'arm', loadable),
  offer(ImpulseAttackFields, 'mode', lowPowers),
];
