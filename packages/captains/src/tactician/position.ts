import { isFighting, LongestRange, TrueRange, Vessels, weaponsThatBear } from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import type { Lookahead } from './lookahead.ts';
import { isShip } from './worth.ts';

// As shares of the ship's own worth.
const FIREPOWER = 0.3;
const CLOSENESS = 0.1;
/** How much the enemy's fire counts against the ship's own. */
const CAUTION = 0.6;
/** What a weapon does at its longest range, against point blank. */
const AT_FULL_REACH = 0.3;

/** Where a ship stands against its enemies. */
export interface Standing {
  /** To the enemy that it seeks. */
  readonly range: number;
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

/** Only the nearest enemies are looked at, so that the cost does not grow with the fleet. */
export function standingOf(look: Lookahead, view: View, ship: Vessel): Standing {
  const near = quarryOf(look, view, ship).slice(0, 2);
  let [firepower, danger] = [0, 0];
  for (const { enemy, range } of near) {
    firepower = Math.max(firepower, firepowerOf(view, ship, enemy, range));
    danger += firepowerOf(view, enemy, ship, range) / near.length;
  }
  return { range: near[0]?.range ?? 0, firepower, danger };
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
  const { range, firepower, danger } = then;
  const distance = range / (range + now.range + 1);
  if (shy) return CLOSENESS * distance + FIREPOWER * (0.1 * firepower - danger);
  // Caution never outweighs its own fire, or it would not close with a stronger enemy.
  return FIREPOWER * (firepower - CAUTION * Math.min(danger, firepower)) - CLOSENESS * distance;
}
