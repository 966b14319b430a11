import { isFighting, isShip, OffBow, TrueRange, Vessels, WeakSide } from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import type { Firepower } from './gunnery.ts';
import type { Lookahead } from './lookahead.ts';
import { frailtyOf } from './worth.ts';

// As shares of the ship's own worth.
const FIREPOWER = 0.3;
const CLOSENESS = 0.1;
/** Facing the enemy has a worth of its own, since the first of several turns gains nothing else. */
const FACING = 0.1;
/** How much more the range counts to a ship that keeps away, which must not dodge and be caught. */
const FLIGHT = 5;
/** How much the enemy's fire counts against the ship's own. */
const CAUTION = 0.9;
/** The share of its firepower that counts only against the enemy that the whole side concentrates on. */
const GATHERED = 0.5;
/** What fire gains by meeting no defence where there could be one: its own, and the enemy's. */
const OPENING = { own: 0.6, enemy: 0.2 };
/** An enemy that is within this many degrees of the bow is as good as dead ahead. */
const AHEAD = 20;

/** Where a ship stands against its enemies. */
export interface ShipPosition {
  /** To the enemy that it seeks. */
  readonly range: number;
  /** How far that enemy lies off its bow, from 0 to 1. */
  readonly astern: number;
  /** The share of its firepower that it can use. It counts for more against a weak side. */
  readonly firepower: number;
  /** What the enemy's fire costs its side for its being there. */
  readonly danger: number;
  /** The share of the enemy's firepower that would meet its weak side. */
  readonly exposed: number;
}

export const rangeOf = ({ get }: View, firer: Vessel, target: Vessel): number =>
  get(TrueRange, { firer, target })?.amount ?? 0;

const weaknessOf = ({ get }: View, firer: Vessel, target: Vessel): number =>
  get(WeakSide, { firer, target }) ?? 0;

/** How far an enemy lies off a ship's bow, from 0 to 1. */
export const asternOf = ({ get }: View, firer: Vessel, target: Vessel): number =>
  Math.max(0, (get(OffBow, { firer, target }) ?? 0) - AHEAD) / (180 - AHEAD);

/** An enemy is taken to fire where it does most harm, so a ship is in danger only by how much better a target it is. */
function dangerFrom(view: View, firepower: Firepower, enemy: Vessel, ship: Vessel): number {
  const harmTo = (target: Vessel): number => firepower(enemy, target, rangeOf(view, enemy, target));
  const harm = harmTo(ship);
  const friends = view
    .read(Vessels)
    .filter((each) => harm && each.side === ship.side && each.id !== ship.id)
    .filter((each) => isFighting(each) && !each.hidden && isShip(view, each));
  const others = friends.map(
    (each) => (harmTo(each) * frailtyOf(view, each)) / frailtyOf(view, ship),
  );
  return Math.max(0, harm - Math.max(0, ...others));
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

/** The enemy ships in the order in which the whole side should attack them: the damaged and the near first. */
export function priorities({ view, side, appraiser }: Lookahead): string[] {
  const ships = view.read(Vessels).filter((each) => isFighting(each) && isShip(view, each));
  const own = ships.filter((each) => each.side === side);
  return ships
    .filter((each) => each.side !== side)
    .map((enemy) => {
      const range = own.reduce((sum, ship) => sum + rangeOf(view, ship, enemy), 0);
      const left = appraiser.vessel(view, enemy) / appraiser.shareOf(enemy);
      return { id: enemy.id, cost: (range + own.length) * left ** 3 };
    })
    .sort((one, other) => one.cost - other.cost)
    .map(({ id }) => id);
}

/** Only the nearest enemies are looked at, so that the cost does not grow with the fleet. */
export function positionOf(
  look: Lookahead,
  view: View,
  ship: Vessel,
  firepower: Firepower,
  sought: readonly string[],
): ShipPosition {
  const near = quarryOf(look, view, ship)
    .slice(0, 2)
    .sort((one, other) => sought.indexOf(one.enemy.id) - sought.indexOf(other.enemy.id));
  const powers = near.map(
    ({ enemy, range }) =>
      firepower(ship, enemy, range) * (1 + OPENING.own * weaknessOf(view, ship, enemy)),
  );
  const dangers = near.map(({ enemy }) => dangerFrom(view, firepower, enemy, ship));
  return {
    range: near[0]?.range ?? 0,
    astern: near[0] ? asternOf(view, ship, near[0].enemy) : 0,
    firepower: GATHERED * (powers[0] ?? 0) + (1 - GATHERED) * Math.max(0, ...powers),
    danger: dangers.reduce((sum, danger) => sum + danger, 0),
    exposed: near.reduce(
      (sum, { enemy }, at) => sum + (dangers[at] ?? 0) * weaknessOf(view, enemy, ship),
      0,
    ),
  };
}

/** How a ship judges a position. One that cannot stop is `wary`, and looks farther ahead. */
export type Temper = 'bold' | 'wary' | 'shy';

/** What a position is worth to a ship whose enemy is `now` at this range. */
export function worthOfPosition(then: ShipPosition, now: number, temper: Temper): number {
  const { range, astern, firepower, danger, exposed } = then;
  const away = (CLOSENESS * range) / (range + now + 1) + FACING * astern;
  if (temper === 'shy') return FLIGHT * away + FIREPOWER * (0.1 * firepower - danger);
  // A bold ship's caution never outweighs its own fire, or it would not close with a stronger enemy.
  const risk =
    CAUTION * Math.min(danger, temper === 'bold' ? firepower : Infinity) + OPENING.enemy * exposed;
  return FIREPOWER * (firepower - risk) - away;
}
