import type { PickedOrder } from 'enfilade/captains';
import { weaponsThatBear, type Weapon } from 'enfilade/combat';
import { hexAhead, pathOf, stepsOn } from 'enfilade/rules/movement';
import { isTorpedo } from 'enfilade/rules/seeking-weapons';
import { bearing, hexRange, IMPULSES_IN_TURN, offBow } from 'enfilade/rulesets/impulse';
import type { ImpulseVessel } from 'enfilade/rulesets/impulse';
import { isAccepted } from './accepted.ts';
import { isLoaded, OVERLOAD_RANGE, type Duel } from './duel.ts';
import { retune } from './power.ts';

const SEEKER_SPEED = 32;

/** How far each phaser is worth its charge against a ship, and what it is sure to do to a drone beside it. */
const PHASERS: Readonly<Record<string, { reach: number; sure: number }>> = {
  'phaser-1': { reach: 8, sure: 4 },
  'phaser-2': { reach: 4, sure: 3 },
  'phaser-3': { reach: 2, sure: 3 },
};

const sureOf = ({ type }: Weapon): number => PHASERS[type]?.sure ?? 0;

const bearingOn = ({ situation, ship }: Duel, target: ImpulseVessel): Weapon[] =>
  weaponsThatBear(situation.view, { firer: ship, target });

/** Fires as many of these, from the first, as the capacitor allows. */
function fire(duel: Duel, target: ImpulseVessel, weapons: Weapon[]): PickedOrder | undefined {
  if (!weapons.length) return undefined;
  const data = { ship: duel.ship.id, target: target.id, weapons: weapons.map(({ id }) => id) };
  const order = { order: 'fire', data };
  return isAccepted(duel.situation, order) ? order : fire(duel, target, weapons.slice(0, -1));
}

/** At the last moment: every phaser at plasma, and at a drone the least that will stop it. */
export function shootSeekers(duel: Duel): PickedOrder | undefined {
  const { situation, ship, outlook, impulse, seekers } = duel;
  for (const seeker of seekers) {
    const meets = outlook.steps[0] === impulse + 1 && offBow(bearing(ship, seeker.at)) <= 90;
    if (hexRange(ship.at, seeker.at) > (meets ? 2 : 1)) continue;
    if (situation.given.some(({ data }) => data.target === seeker.id)) continue;
    const phasers = bearingOn(duel, seeker)
      .filter(sureOf)
      .sort((one, other) => other.type.localeCompare(one.type));
    let left = isTorpedo(situation.view, seeker) ? Infinity : (seeker.hull ?? 0);
    const needed = phasers.filter((phaser) => (left -= sureOf(phaser)) + sureOf(phaser) > 0);
    const order = fire(duel, seeker, needed);
    if (order) return order;
  }
  return undefined;
}

/** Whether the enemy, which is in the forward arc, will be out of it after the next impulse's steps. */
function losesArc({ situation: { view }, ship, enemy, enemySpeed, impulse }: Duel): boolean {
  const [step] = pathOf(view, ship);
  const there = (stepsOn(enemySpeed, impulse + 1) && hexAhead(view, enemy)) || enemy.at;
  const here = step?.impulse === impulse + 1 ? step : ship;
  return offBow(bearing(ship, enemy.at)) <= 60 && offBow(bearing(here, there)) > 60;
}

/** Fires at its range, or sooner if no better shot is coming. */
export function shootShip(duel: Duel): PickedOrder | undefined {
  const { style, enemy, range, closing, loads, impulse, seekers } = duel;
  const reach = Math.max(style.range, OVERLOAD_RANGE);
  const turnEnds = impulse >= IMPULSES_IN_TURN - 1;
  if (range > reach && !turnEnds) return undefined;
  const loaded = loads.filter(isLoaded);
  const lastChance = closing <= 2 || losesArc(duel);
  const isDue = range <= style.range || (range <= reach && lastChance);
  const weapons = bearingOn(duel, enemy);

  // A disruptor cannot be held, so it fires as the turn ends.
  const heavy = weapons.filter(({ id, type }) => {
    if (type === 'plasma' || !loaded.some((load) => load.id === id)) return false;
    return isDue || (turnEnds && type === 'disruptor');
  });
  // Phasers go with the heavy weapons, or else from as near as the ship will come.
  const waitsForHeavy = loaded.length > 0 && closing > 2 && range > 2;
  const alone = !waitsForHeavy && (range <= 2 || closing <= 2 || (turnEnds && range <= 5));
  const guarding = seekers.some(({ at }) => hexRange(at, duel.ship.at) <= 3) && range > 4;
  const phasers = weapons.filter(({ type }) => {
    const worthwhile = type === 'phaser-1' && heavy.length ? reach : (PHASERS[type]?.reach ?? -1);
    return (heavy.length > 0 || alone) && !guarding && range <= worthwhile;
  });
  const order = fire(duel, enemy, [...heavy, ...phasers]);
  return order && heavy.length ? (retune(duel) ?? order) : order;
}

/** Launches plasma that will arrive strong, and drones that the enemy cannot simply leave behind. */
export function launch(duel: Duel): PickedOrder | undefined {
  const { situation, style, ship, enemy, range, oncoming, closing, loads } = duel;
  const flight = (range * SEEKER_SPEED) / (SEEKER_SPEED + oncoming);
  const isDue = ({ id, type, destroyed }: Weapon): boolean => {
    if (destroyed) return false;
    if (type === 'drone-rack') return range <= 3 || (range <= 10 && oncoming > 4);
    if (type !== 'plasma' || !loads.some((load) => load.id === id && isLoaded(load))) return false;
    return range <= style.range && flight <= (closing > 4 ? 10 : 15);
  };
  return ship.weapons
    .filter(isDue)
    .map(({ id }) => ({ order: 'launch', data: { ship: ship.id, weapon: id, target: enemy.id } }))
    .find((order) => isAccepted(situation, order));
}
