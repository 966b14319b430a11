import {
  isFighting,
  LongestRange,
  OffBow,
  TrueRange,
  Vessels,
  weaponsThatBear,
} from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import type { Lookahead } from './lookahead.ts';
import { isShip } from './worth.ts';

// As shares of the ship's own worth.
const FIREPOWER = 0.3;
const CLOSENESS = 0.1;
/** To come about may take several turns, of which the first gains nothing else. */
const FACING = 0.05;
/** How much the enemy's fire counts against the ship's own. */
const CAUTION = 0.9;
/** The share of its firepower that counts only against the enemy that the side gathers on. */
const GATHERED = 0.5;
/** What a weapon does at its longest range, against point blank. */
const AT_FULL_REACH = 0.3;

/** Where a ship stands against its enemies. */
export interface Standing {
  /** To the enemy that it seeks. */
  readonly range: number;
  /** How far that enemy lies off its bow, from 0 to 1. */
  readonly astern: number;
  /** The share of its firepower that it can use, from 0 to 1. */
  readonly firepower: number;
  /** The same for the enemy's, at it. */
  readonly danger: number;
}

const rangeOf = ({ get }: View, firer: Vessel, target: Vessel): number =>
  get(TrueRange, { firer, target })?.amount ?? 0;

function firepowerOf(view: View, firer: Vessel, target: Vessel, range: number): number {
  let sum = 0;
  for (const weapon of weaponsThatBear(view, { firer, target })) {
    const reach = view.get(LongestRange, weapon) || range || 1;
    sum += 1 - (1 - AT_FULL_REACH) * Math.min(1, range / reach);
  }
  return sum && sum / firer.weapons.length;
}

/** The enemy ships that a ship should seek, nearest first: those that a goal names, or else all. */
export function quarryOf(
  { appraiser }: Lookahead,
  view: View,
  ship: Vessel,
): { readonly enemy: Vessel; readonly range: number }[] {
  const enemies = view
    .read(Vessels)
    .filter((other) => other.side !== ship.side && isFighting(other) && isShip(view, other));
  const named = enemies.filter(({ id }) => appraiser.named.has(id));
  return (named.length ? named : enemies)
    .map((enemy) => ({ enemy, range: rangeOf(view, ship, enemy) }))
    .sort((one, other) => one.range - other.range);
}

/** The enemy ships in the order in which the whole side should gather on them: the worn and the near first. */
export function priorities({ view, side, appraiser }: Lookahead): string[] {
  const ships = view.read(Vessels).filter((each) => isFighting(each) && isShip(view, each));
  const own = ships.filter((each) => each.side === side);
  return ships
    .filter((each) => each.side !== side)
    .map((enemy) => {
      const range = own.reduce((sum, ship) => sum + rangeOf(view, ship, enemy), 0);
      const left = appraiser.vessel(view, enemy) / appraiser.shareOf(view, enemy);
      return { id: enemy.id, cost: (range + own.length) * left ** 3 };
    })
    .sort((one, other) => one.cost - other.cost)
    .map(({ id }) => id);
}

/** Only the nearest enemies are looked at, so that the cost does not grow with the fleet. */
export function standingOf(
  look: Lookahead,
  view: View,
  ship: Vessel,
  sought: readonly string[] = [],
): Standing {
  const near = quarryOf(look, view, ship)
    .slice(0, 2)
    .sort((one, other) => sought.indexOf(one.enemy.id) - sought.indexOf(other.enemy.id));
  const powers = near.map(({ enemy, range }) => firepowerOf(view, ship, enemy, range));
  const dangers = near.map(({ enemy, range }) => firepowerOf(view, enemy, ship, range));
  return {
    range: near[0]?.range ?? 0,
    astern: ((near[0] && view.get(OffBow, { firer: ship, target: near[0].enemy })) ?? 0) / 180,
    firepower: GATHERED * (powers[0] ?? 0) + (1 - GATHERED) * Math.max(0, ...powers),
    danger: dangers.reduce((sum, danger) => sum + danger / near.length, 0),
  };
}

/** A ship that its own side's goals name must escape or survive, unless it is needed to fight. */
export function isShy({ appraiser: { named }, view }: Lookahead, ship: Vessel): boolean {
  if (!named.has(ship.id)) return false;
  const fighting = view.read(Vessels).filter(isFighting);
  const hunts = fighting.some(({ id, side }) => side !== ship.side && named.has(id));
  return !hunts || fighting.some(({ id, side }) => side === ship.side && !named.has(id));
}

/** What a standing is worth, against the one that the ship has now. */
export function worthOfStanding(then: Standing, now: Standing, shy: boolean): number {
  const { range, astern, firepower, danger } = then;
  const away = (CLOSENESS * range) / (range + now.range + 1) + FACING * astern;
  if (shy) return away + FIREPOWER * (0.1 * firepower - danger);
  // Caution never outweighs its own fire, or it would not close with a stronger enemy.
  return FIREPOWER * (firepower - CAUTION * Math.min(danger, firepower)) - away;
}
