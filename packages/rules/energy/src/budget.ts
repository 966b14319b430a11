import { named, type Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { speedLimit, speedOf } from 'enfilade/rules/movement';
import { exact, leftOf } from './amounts.ts';
import { armingOf } from './arming.ts';
import type { EnergyForm, Stores } from './events.ts';
import { cannotLoad, emptied, NONE, paymentFor, STANDARD, usualMode } from './loads.ts';
import type { HeavyWeapon, Load, Payment } from './loads.ts';
import type { Wishes } from './order.ts';
import { batteryRoom, capacitorRoom, plantOf, speedPrices } from './plant.ts';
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
}

/** The key of general reinforcement, beside the shields' numbers. */
export const GENERAL = 'general';

/** A ship's heavy weapons that are not destroyed, as listed. */
export function heavyWeapons(view: View, vessel: Vessel, { loads }: Stores): HeavyWeapon[] {
  return loads.flatMap((load) => {
    const weapon = named(vessel.weapons, load.id);
    return weapon.destroyed ? [] : { arming: armingOf(view, weapon), load };
  });
}

function pay(purse: Purse, { cost, warp, load }: Payment): Load {
  purse.pay(load.mode === STANDARD ? load.id : `${load.id} (${load.mode})`, cost, warp);
  return load;
}

function armAsNamed(purse: Purse, weapon: HeavyWeapon, mode: string): Load {
  if (mode === NONE) return emptied(weapon.load, 'was left unpaid by order');
  return pay(purse, paymentFor(weapon, mode));
}

/** Energy 4: armed or held as it is, and passed over if it cannot be paid in full. */
function armByDefault(purse: Purse, weapon: HeavyWeapon): Load {
  const mode = usualMode(weapon);
  if (weapon.arming.rests && weapon.load.fired) {
    return emptied(weapon.load, 'cannot arm in the turn after it fires');
  }
  const payment = paymentFor(weapon, cannotLoad(weapon, mode) ? STANDARD : mode);
  const lack = purse.lackFor(payment);
  return lack ? emptied(weapon.load, `was passed over, as it ${lack}`) : pay(purse, payment);
}

/** Energy 4: last turn's speed, or as much of it as can be paid. */
function keepSpeed(
  view: View,
  vessel: Vessel,
  purse: Purse,
): Pick<EnergyForm, 'speed' | 'slowedBy'> {
  const [last, limit] = [speedOf(view, vessel), speedLimit(view, vessel)];
  const priceOf = speedPrices(view, vessel);
  const wanted = Math.min(last, limit.most);
  const speed = purse.fastest(wanted, priceOf);
  const lack = purse.lackFor(priceOf(wanted));
  const { cost, warp } = priceOf(speed);
  purse.pay(`speed ${speed}`, cost, warp);
  const lacking = wanted < last ? `its engines allow ${wanted}, which` : `speed ${wanted}`;
  if (lack) return { speed, slowedBy: `${lacking} ${lack}` };
  return { speed, ...(speed < last && { slowedBy: limit.reason }) };
}

/** Energy 9: a point costs 1 on one shield, and 2 in general. */
function reinforce(purse: Purse, wishes: Wishes): Stores['reinforcement'] {
  const bought = Object.entries(wishes.reinforce ?? {}).flatMap(([where, energy]) => {
    if (!energy) return [];
    const general = where === GENERAL;
    purse.pay(general ? 'general reinforcement' : `shield ${where} reinforcement`, exact(energy));
    return [[where, general ? Math.floor(energy / 2) : energy] as const];
  });
  return Object.fromEntries(bought);
}

/** Energy 2 to 4: upkeep, then what an order names, then the defaults. With no order, all are. */
export function budgetOf(view: View, vessel: Vessel, order?: Wishes): Budget {
  const [plant, had, wishes] = [plantOf(view, vessel), storesOf(view, vessel), order ?? {}];
  const { speed, ecm = 0, eccm = 0, phasers } = wishes;
  const heading = { ordered: order !== undefined, power: plant.power };
  const purse = new Purse(plant);
  if (plant.upkeep.gt(plant.power)) {
    const loads = had.loads.map((load) => emptied(load, 'lost its load for want of upkeep'));
    const form = { ...heading, expenses: [], speed: 0, unpaidUpkeep: plant.upkeep.toFraction() };
    return { form, stores: { ...had, loads }, purse };
  }

  purse.pay('upkeep', plant.upkeep);
  if (speed !== undefined) {
    const { cost, warp } = speedPrices(view, vessel)(speed);
    purse.pay(`speed ${speed}`, cost, warp);
  }
  if (ecm) purse.pay('ECM', exact(ecm));
  if (eccm) purse.pay('ECCM', exact(eccm));
  const reinforcement = reinforce(purse, wishes);
  const [weapons, modes] = [
    heavyWeapons(view, vessel, had),
    new Map(Object.entries(wishes.arm ?? {})),
  ];
  const loaded = new Map<string, Load>();
  for (const weapon of weapons) {
    const mode = modes.get(weapon.load.id);
    if (mode) loaded.set(weapon.load.id, armAsNamed(purse, weapon, mode));
  }
  if (phasers) purse.pay('the capacitor', exact(phasers));
  const batteries = leftOf(exact(had.batteries), leftOf(purse.spent, exact(plant.power)));

  const motion = speed === undefined ? keepSpeed(view, vessel, purse) : { speed };
  for (const weapon of weapons) {
    if (!loaded.has(weapon.load.id)) loaded.set(weapon.load.id, armByDefault(purse, weapon));
  }
  const room = capacitorRoom(view, vessel).sub(had.capacitor);
  const charged = exact(phasers ?? purse.fill('the capacitor', room));
  const stored = purse.fill('the batteries', batteryRoom(view, vessel).sub(batteries));

  const stores = {
    batteries: batteries.add(stored).toFraction(),
    capacitor: charged.add(had.capacitor).toFraction(),
    loads: had.loads.map((load) => loaded.get(load.id) ?? emptied(load, 'is destroyed')),
    reinforcement,
    ew: { ecm, eccm },
  };
  return { form: { ...heading, expenses: purse.expenses, ...motion }, stores, purse };
}

/** Whether a ship has allocated in this turn, as far as this view knows. */
export const hasAllocated = (view: View, { id }: Vessel): boolean =>
  Accounts.of(view, id).form !== undefined;

/** A ship's energy in this turn. Until it has allocated, that is what the defaults would give. */
export const energyOf = (view: View, vessel: Vessel): Energy => view.derive(energyNow, vessel);

function energyNow(view: View, vessel: Vessel): Energy {
  const { form } = Accounts.of(view, vessel.id);
  if (form) return { form, stores: storesOf(view, vessel) };
  const { purse, ...energy } = budgetOf(view, vessel);
  return energy;
}
