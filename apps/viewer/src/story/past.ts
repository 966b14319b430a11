import type { Point } from '../map/geometry.ts';
import { keyOf, type Change, type Lost, type Tally } from './losses.ts';

/** The places where a ship has been, the latest first. */
export interface Trail {
  readonly at: Point;
  readonly before?: Trail | undefined;
}

/** What a command did to a ship, on top of all before it. An undo just goes back to `before`. */
export interface Past {
  readonly command: number;
  /** Absent for a ship that has never been on the map. */
  readonly trail: Trail | undefined;
  readonly changes: readonly Change[];
  readonly tally: Tally;
  /** The strength that it has left, and all that it has lost so far. */
  readonly strength: number;
  readonly damage: number;
  readonly before?: Past | undefined;
}

/** A trail with more places added. It is the same object if the ship has not moved. */
export const extended = (trail: Trail | undefined, places: readonly Point[]): Trail | undefined =>
  places.reduce((before, at) => (`${at}` === `${before?.at}` ? before : { at, before }), trail);

/** The latest places of a ship's track, the oldest first. */
export function trackOf(past: Past | undefined, most: number): Point[] {
  const places: Point[] = [];
  for (let leg = past?.trail; leg && places.length < most; leg = leg.before) places.push(leg.at);
  return places.reverse();
}

/** The event that took it. None if it was lost at the start. */
export function eventBehind(latest: Past | undefined, lost: Lost): number | undefined {
  let { back = 0 } = lost;
  for (let past = latest; past; past = past.before) {
    for (const { key, count, event } of past.changes.toReversed()) {
      if (key === keyOf(lost) && (back -= count) < 0) return event;
    }
  }
  return undefined;
}
