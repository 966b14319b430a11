import { named, Vessels, type Vessel } from 'enfilade/combat';
import type { Snapshot, StateRef } from 'enfilade/engine';
import { debrisIn } from 'enfilade/rules/debris';
import {
  CurrentImpulse,
  FACINGS,
  FullStrengths,
  hexAt,
  hexCentre,
  ImpulseVessels,
  isShielded,
  type Hex,
} from 'enfilade/rulesets/impulse';
import { isUnderWay, Round, SpanVessels, type Position } from 'enfilade/rulesets/span';
import { apart, type Point } from './geometry.ts';

/** A vessel as the map draws it, under either ruleset. */
export interface Piece {
  readonly id: string;
  readonly side: string;
  readonly at: Point;
  /** Degrees clockwise from straight up. */
  readonly heading: number;
  readonly form: 'ship' | 'station' | 'small';
  readonly destroyed: boolean;
  readonly hasHull: boolean;
  /** How far it will go in this Round. */
  readonly move: number;
}

export interface Field {
  readonly id: string;
  readonly at: Point;
  readonly radius: number;
  readonly wreck: boolean;
  readonly event?: number | undefined;
}

/** Whether the module that keeps a slice of state is in this battle, and at hand. */
export const keeps = ({ slices }: Snapshot, { id }: StateRef<unknown>): boolean =>
  Object.hasOwn(slices, id);

export const vesselsOf = (state: Snapshot): readonly Vessel[] =>
  keeps(state, Vessels) ? state.read(Vessels) : [];

/** The kind of map. There is none for a ruleset that the page lacks. */
export function surfaceOf(state: Snapshot): 'plane' | 'hexes' | undefined {
  if (keeps(state, Round)) return 'plane';
  return keeps(state, CurrentImpulse) ? 'hexes' : undefined;
}

/** The plane's y runs up, and the map's runs down. */
export const planePoint = ([x, y]: Position): Point => [x, 0 - y];

const isOnMap = ({ withdrawn }: Vessel): boolean => !withdrawn;

export function piecesOf(state: Snapshot): Piece[] {
  if (surfaceOf(state) === 'plane') {
    return state
      .read(SpanVessels)
      .filter(isOnMap)
      .map((vessel) => {
        const { id, side, heading, kind: form, destroyed } = vessel;
        const move = isUnderWay(vessel) ? vessel.move : 0;
        return {
          id,
          side,
          at: planePoint(vessel.at),
          heading,
          form,
          destroyed,
          hasHull: true,
          move,
        };
      });
  }
  if (!surfaceOf(state)) return [];
  return state
    .read(ImpulseVessels)
    .filter(isOnMap)
    .map((unit) => {
      const { id, side, destroyed, sizeClass } = unit;
      const hasHull = !isShielded(unit);
      const form = hasHull ? 'small' : sizeClass === 1 ? 'station' : 'ship';
      const heading = 60 * FACINGS.indexOf(unit.facing);
      return { id, side, at: hexCentre(unit.at), heading, form, destroyed, hasHull, move: 0 };
    });
}

export function fieldsOf(state: Snapshot): Field[] {
  return debrisIn(state).map((field) => ({ ...field, at: planePoint(field.at) }));
}

export interface Strength {
  readonly left: number;
  readonly of: number;
}

/** A unit's six shields, or none. */
export function shieldsOf(state: Snapshot, ship: string): Strength[] {
  if (surfaceOf(state) !== 'hexes') return [];
  const { shields } = named(state.read(ImpulseVessels), ship);
  const full = named(state.read(FullStrengths), ship).shields;
  return full.some(Boolean) ? full.map((of, at) => ({ left: shields[at] ?? 0, of })) : [];
}

const LAST = 99;

/** The numbered hexes whose centres are in a rectangle of the map, or just outside it. */
export function hexesWithin([left, top]: Point, [right, bottom]: Point): Hex[] {
  const between = (from: number, to: number, step: number): number[] => {
    const first = Math.max(0, Math.floor(from / step) - 1);
    const length = Math.max(0, Math.min(LAST, Math.ceil(to / step)) - first + 1);
    return Array.from({ length }, (_, at) => first + at);
  };
  const rows = between(top, bottom, Math.sqrt(3));
  return between(left, right, 1.5).flatMap((column) => rows.map((row) => hexAt(column, row)));
}

/** The hex that a point of the map lies in. */
export function hexUnder(at: Point): Hex | undefined {
  const away = (hex: Hex): number => apart(hexCentre(hex), at);
  return hexesWithin(at, at)
    .sort((one, other) => away(one) - away(other))
    .find((hex) => away(hex) <= 1);
}
