import { named, type Vessel } from 'enfilade/combat';
import { byId, type View } from 'enfilade/engine';
import { hexesInTurn, planIn, speedLimit, speedOf } from 'enfilade/rules/movement';
import { linesOrdered } from './added-lines.ts';
import { exact, leftOf, total } from './amounts.ts';
import { armingOf } from './arming.ts';
import type { EnergyForm, Stores } from './events.ts';
import { DELAY, emptied, NONE, type HeavyWeapon, type Load } from './loads.ts';
import type { LoadOrder, Allocation } from './order.ts';
import { paymentFor, waitsByDefault, type Payment } from './payments.ts';
import {
  batteryRoom,
  capacitorRoom,
  paysUpkeep,
  plantOf,
  speedPrices,
  type Expense,
} from './plant.ts';
import { Purse } from './purse.ts';
import { Accounts, storesOf } from './state.ts';

/** A ship's form for the turn, and what it has in hand. */
export interface Energy {
  readonly form: EnergyForm;
  readonly stores: Stores;
}

/** An allocation worked out, whether or not the ship can pay for it. */
export interface Budget extends Energy {
  readonly purse: Purse;
  /** What each speed costs, beside the weapons and lines that the order names. */
  readonly priceOf: (speed: number) => Expense;
}

/** The key of general reinforcement, beside the shields' numbers. */
export const GENERAL = 'general';

/** A ship's heavy weapons that are not destroyed, as listed. */
export function heavyWeapons(view: View, vessel: Vessel, { loads }: Stores): HeavyWeapon[] {
  return loads
    .filter(({ id }) => !named(vessel.weapons, id).destroyed)
    .map((load) => ({ arming: armingOf(view, named(vessel.weapons, load.id)), load }));
}

function arm(purse: Purse, payment: Payment): Load {
  purse.pay(payment);
  return payment.load;
}

function armAsNamed(purse: Purse, weapon: HeavyWeapon, loading: LoadOrder): Load {
  if (loading === NONE) return emptied(weapon.load, 'was left unpaid by order');
  return arm(purse, paymentFor(weapon, loading));
}

/** Energy 4: armed or held as it is, and passed over if it cannot be paid in full. */
function armByDefault(purse: Purse, weapon: HeavyWeapon, launches: boolean): Load {
  if (weapon.arming.rests && weapon.load.fired) {
    return emptied(weapon.load, 'cannot arm in the turn after it fires');
  }
  const payment = paymentFor(weapon, waitsByDefault(weapon) && !launches ? DELAY : undefined);
  const lack = purse.lackFor(payment);
  return lack ? emptied(weapon.load, `was passed over, as it ${lack}`) : arm(purse, payment);
}

/** Energy 4: last turn's speed, or as much of it as can be paid. */
function keepSpeed(
  view: View,
  vessel: Vessel,
  { purse, priceOf }: Pick<Budget, 'purse' | 'priceOf'>,
): Pick<EnergyForm, 'speed' | 'slowedBy'> {
  const [last, limit] = [speedOf(view, vessel), speedLimit(view, vessel)];
  const wanted = Math.min(last, limit.most);
  const price = priceOf(wanted);
  const lack = purse.lackFor(price);
  const speed = lack ? purse.fastest(wanted, priceOf) : wanted;
  purse.pay(lack ? priceOf(speed) : price);
  const lacking = wanted < last ? `its engines allow ${wanted}, which` : `speed ${wanted}`;
  if (lack) return { speed, slowedBy: `${lacking} ${lack}` };
  return { speed, ...(speed < last && { slowedBy: limit.reason }) };
}

/** Energy 9: a point costs 1 on one shield, and 2 in general. */
export function reinforced(
  had: Stores['reinforcement'],
  where: string,
  energy: number,
): Stores['reinforcement'] {
  const points = where === GENERAL ? Math.floor(energy / 2) : energy;
  return { ...had, [where]: (had[where] ?? 0) + points };
}

function payForReinforcement(
  purse: Purse,
  asked: Allocation,
  { reinforcement }: Stores,
): Stores['reinforcement'] {
  for (const [where, energy] of Object.entries(asked.reinforce ?? {})) {
    if (!energy) continue;
    const use = `${where === GENERAL ? where : `shield ${where}`} reinforcement`;
    purse.pay({ use, cost: exact(energy) });
    reinforcement = reinforced(reinforcement, where, energy);
  }
  return reinforcement;
}

/**
 * Energy 2 to 4: upkeep, then what an order names, then the defaults. With no order, all are.
 * `using` is the weapon whose launch brings them on.
 */
export function budgetOf(view: View, vessel: Vessel, order?: Allocation, using?: string): Budget {
  const [plant, asked] = [plantOf(view, vessel), order ?? {}];
  const had = storesOf(view, vessel);
  const lines = order ? linesOrdered(view, vessel, order) : [];
  const { speed, ecm = 0, eccm = 0, phasers } = asked;
  const [ordered, { power }] = [order !== undefined, plant];
  const purse = new Purse(plant);
  const weapons = heavyWeapons(view, vessel, had);
  const loadings = new Map(Object.entries(asked.arm ?? {}));
  const promised = weapons.map((weapon) => {
    const loading = loadings.get(weapon.load.id) ?? NONE;
    return loading === NONE ? 0 : paymentFor(weapon, loading).warp;
  });
  const otherWarp = total([...promised, ...lines.map(({ warp }) => warp)]);
  const priceOfHexes = speedPrices(view, vessel, otherWarp);
  const plan = order && planIn(view, order);
  const priceOf = (each: number): Expense => {
    const hexes = hexesInTurn(view, vessel, each, plan);
    const use = `speed ${each}${hexes === each ? '' : ` (${hexes} hexes in all)`}`;
    return priceOfHexes(use, hexes);
  };
  if (!paysUpkeep(plant)) {
    const loads = had.loads.map((load) => emptied(load, 'lost its load for want of upkeep'));
    const unpaidUpkeep = plant.upkeep.toFraction();
    const form = { ordered, power, expenses: [], speed: 0, unpaidUpkeep };
    const { lines: lapsed, ...kept } = had;
    return { form, stores: { ...kept, loads }, purse, priceOf };
  }

  // 2 and 3: upkeep, and then what the order names.
  purse.pay({ use: 'upkeep', cost: plant.upkeep });
  if (speed !== undefined) purse.pay(priceOf(speed));
  if (ecm) purse.pay({ use: 'ECM', cost: exact(ecm) });
  if (eccm) purse.pay({ use: 'ECCM', cost: exact(eccm) });
  const reinforcement = payForReinforcement(purse, asked, had);
  const loaded = new Map<string, Load>();
  for (const weapon of weapons) {
    const loading = loadings.get(weapon.load.id);
    if (loading) loaded.set(weapon.load.id, armAsNamed(purse, weapon, loading));
  }
  if (phasers) purse.pay({ use: 'the capacitor', cost: exact(phasers) });
  for (const line of lines) purse.pay(line);
  const batteries = leftOf(exact(had.batteries), leftOf(purse.spent, exact(plant.power)));

  // 4: the defaults, in their order.
  const motion = speed === undefined ? keepSpeed(view, vessel, { purse, priceOf }) : { speed };
  for (const weapon of weapons) {
    const { id } = weapon.load;
    if (!loaded.has(id)) loaded.set(id, armByDefault(purse, weapon, id === using));
  }
  const room = capacitorRoom(view, vessel).sub(exact(had.capacitor));
  const charged = exact(phasers ?? purse.fill('the capacitor', room));
  const stored = purse.fill('the batteries', batteryRoom(view, vessel).sub(batteries));

  const stores = {
    batteries: batteries.add(stored).toFraction(),
    capacitor: total([charged, had.capacitor]).toFraction(),
    loads: had.loads.map((load) => loaded.get(load.id) ?? emptied(load, 'is destroyed')),
    reinforcement,
    ew: { ecm, eccm },
    ...(lines.length > 0 && { lines: lines.map(({ held }) => held) }),
  };
  return { form: { ordered, power, expenses: purse.expenses, ...motion }, stores, purse, priceOf };
}

/** Whether a ship has allocated in this turn, as far as this view knows. */
export const hasAllocated = (view: View, { id }: Vessel): boolean =>
  Accounts.of(view, id).form !== undefined;

/** A ship's energy in this turn. Until it has allocated, that is what the defaults would give. */
export const energyOf = (view: View, vessel: Vessel): Energy => view.derive(energyNow, vessel);

/** A ship's form for this turn, or the one that the defaults would give. */
export const formOf = (view: View, vessel: Vessel): EnergyForm =>
  Accounts.of(view, vessel.id).form ?? energyOf(view, vessel).form;

function energyNow(view: View, vessel: Vessel): Energy {
  const { form } = Accounts.of(view, vessel.id);
  if (form) return { form, stores: storesOf(view, vessel) };
  const budget = budgetOf(view, vessel);
  return { form: budget.form, stores: budget.stores };
}

/** Energy 4: a ship's energy as it uses a weapon, which the defaults then finish and do not delay. */
export function energyUsing(view: View, vessel: Vessel, weapon?: string): Energy {
  const energy = energyOf(view, vessel);
  const finishes =
    weapon && byId(energy.stores.loads, weapon)?.delayed && !hasAllocated(view, vessel);
  return finishes ? budgetOf(view, vessel, undefined, weapon) : energy;
}
