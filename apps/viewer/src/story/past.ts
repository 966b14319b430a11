import type { Point } from '../map/geometry.ts';
import type { Harm } from './harm.ts';

/** The places where a ship has been, the latest first. */
export interface Trail {
  readonly at: Point;
  readonly before?: Trail | undefined;
}

/** What a command did to a ship, on top of all before it. An undo just goes back to `before`. */
export interface Past {
  readonly command: number;
  readonly trail: Trail;
  readonly harms: readonly Harm[];
  /** The strength that it has left, and all that it has lost so far. */
  readonly strength: number;
  readonly damage: number;
  readonly before?: Past | undefined;
}

/** The latest places of a ship's track, the oldest first. */
export function trackOf(past: Past | undefined, most: number): Point[] {
  const places: Point[] = [];
  for (let leg = past?.trail; leg && places.length < most; leg = leg.before) places.push(leg.at);
  return places.reverse();
}

/** The field by which the referee corrects a row of a sheet, where that is not `systems`. */
const FIELDS: readonly (readonly [row: RegExp, field: string])[] = [
  [/^shield \d$/, 'shields'],
  [/^(phaser|torpedo|drone)$/, 'weapons'],
  [/^damage-control$/, 'damageControl'],
];

/** A thing that a ship has lost. `back` counts the boxes of that row that were lost after it. */
export interface Lost {
  readonly kind: 'row' | 'weapon' | 'ship';
  readonly name: string;
  readonly back?: number;
}

function fieldFor({ kind, name }: Lost): string | undefined {
  if (kind !== 'row') return kind === 'weapon' ? 'weapons' : undefined;
  if (['hull', 'armor', 'sensor', 'scanner'].includes(name)) return name;
  return FIELDS.find(([row]) => row.test(name))?.[1] ?? 'systems';
}

/** The event that took it, or the correction that left it lost. None if it was lost at the start. */
export function eventBehind(latest: Past | undefined, lost: Lost): number | undefined {
  const kinds = lost.kind === 'row' ? ['points', 'boxes'] : [lost.kind];
  const field = fieldFor(lost);
  let { back = 0 } = lost;
  for (let past = latest; past; past = past.before) {
    for (const { kind, name, count, event } of past.harms.toReversed()) {
      if (kind === 'field' && name === field) return event;
      if (kinds.includes(kind) && name === lost.name && (back -= count) < 0) return event;
    }
  }
  return undefined;
}
