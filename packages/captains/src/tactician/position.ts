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
/** Only so many of each side's nearest ships are looked at, so that the cost does not grow with the fleet. */
export const NEAREST = 3;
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
  /** What the fire of this ship and its nearest friends is worth. */
  readonly firepower: number;
  /** What the enemy's fire on them costs. */
  readonly danger: number;
}

export const rangeOf = ({ get }: View, firer: Vessel, target: Vessel): number =>
  get(TrueRange, { firer, target })?.amount ?? 0;

const weaknessOf = ({ get }: View, firer: Vessel, target: Vessel): number =>
  get(WeakSide, { firer, target }) ?? 0;

/** How far an enemy lies off a ship's bow, from 0 to 1. */
export const asternOf = ({ get }: View, firer: Vessel, target: Vessel): number =>
  Math.max(0, (get(OffBow, { firer, target }) ?? 0) - AHEAD) / (180 - AHEAD);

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

/** The enemy ships in the order in which a whole side should attack them: the damaged and the near first. */
export function priorities(look: Lookahead, side = look.side): string[] {
  const { view, appraiser } = look;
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

/** How a ship judges a position. One that cannot stop is `wary`, and looks farther ahead. */
export type Temper = 'bold' | 'wary' | 'shy';

/** Every ship is taken to fire where it does most, so a worn one gains by letting a whole one lead. */
export function positionOf(
  look: Lookahead,
  view: View,
  ship: Vessel,
  firepower: Firepower,
  { sought, temper }: { readonly sought: readonly string[]; readonly temper: Temper },
): ShipPosition {
  const near = quarryOf(look, view, ship)
    .slice(0, NEAREST)
    .sort((one, other) => sought.indexOf(one.enemy.id) - sought.indexOf(other.enemy.id));
  const enemies = near.map(({ enemy }) => enemy);
  const standsAlone = temper === 'shy' || !ship.weapons.length;
  const friends = (standsAlone ? [] : view.read(Vessels))
    .filter((each) => each.side === ship.side && each.id !== ship.id)
    .filter((each) => isFighting(each) && !each.hidden && isShip(view, each))
    .sort((one, other) => rangeOf(view, ship, one) - rangeOf(view, ship, other));
  const own = [ship, ...friends].slice(0, NEAREST);

  function volley(firers: Vessel[], targets: Vessel[], opening: number): number {
    const frailties = targets.map((target) => frailtyOf(view, target));
    return firers.reduce((sum, firer) => {
      const harms = targets.map((target, at) => {
        const harm = firepower(firer, target, rangeOf(view, firer, target));
        return (
          harm && harm * (frailties[at] ?? 1) * (1 + opening * weaknessOf(view, firer, target))
        );
      });
      return sum + Math.max(0, ...harms);
    }, 0);
  }

  return {
    range: near[0]?.range ?? 0,
    astern: near[0] ? asternOf(view, ship, near[0].enemy) : 0,
    firepower: volley(own, enemies, OPENING.own),
    danger: volley(enemies, own, OPENING.enemy),
  };
}

/**
 * How much a bold ship heeds danger, from 0 to 1: never so much that the position with the most
 * firepower is not worth taking, or it would not close with a stronger enemy.
 */
export function heedAmong(positions: readonly ShipPosition[]): number {
  const [best] = positions.toSorted(
    (one, other) => other.firepower - one.firepower || one.danger - other.danger,
  );
  return best?.firepower ? Math.min(1, best.firepower / best.danger) : 0;
}

/** What a position is worth to a ship whose enemy is `now` at this range. */
export function worthOfPosition(
  { range, astern, firepower, danger }: ShipPosition,
  now: number,
  temper: Temper,
  heed: number,
): number {
  const away = (CLOSENESS * range) / (range + now + 1) + FACING * astern;
  if (temper === 'shy') return FLIGHT * away + FIREPOWER * (0.1 * firepower - danger);
  return FIREPOWER * (firepower - heed * CAUTION * danger) - away;
}
