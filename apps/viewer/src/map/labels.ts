import { grouped } from 'enfilade/engine';
import {
  apart,
  direction,
  toward,
  widened,
  NOWHERE,
  TOOLS_HEIGHT,
  type Bounds,
  type Point,
  type Size,
} from './geometry.ts';
import type { Disc } from './spread.ts';

const LABEL_HEIGHT = 18;

/** Something on the screen that wants a label beside it. */
export interface Wanted extends Disc {
  readonly width: number;
}

const DIRECTIONS: readonly Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

const overlap = (one: Bounds, other: Bounds): boolean =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

function placesFor({ at: [x, y], radius, width }: Wanted): Bounds[] {
  return [2, 24].flatMap((gap) =>
    DIRECTIONS.map(([across, down]) => {
      const left = x + across * (radius + gap + width / 2) - width / 2;
      const top = y + down * (radius + gap + LABEL_HEIGHT / 2) - LABEL_HEIGHT / 2;
      return { left, top, right: left + width, bottom: top + LABEL_HEIGHT };
    }),
  );
}

/**
 * Places labels, the most important first, clear of each other and of the things that they name.
 * One that finds no room is left out. Where it can, a label also keeps off the points to `avoid`.
 */
export function placeLabels(
  wanted: readonly Wanted[],
  { width, height }: Size,
  avoid: readonly Point[] = [],
): (Bounds | undefined)[] {
  const taken = wanted.map(({ at, radius }) => widened(NOWHERE, at, radius));
  const avoided = avoid.map((at) => widened(NOWHERE, at, 3));
  const clearOf = (boxes: readonly Bounds[], box: Bounds): boolean =>
    !boxes.some((other) => overlap(box, other));
  return wanted.map((each) => {
    const free = placesFor(each)
      .filter(
        (box) =>
          box.left >= 0 && box.top >= TOOLS_HEIGHT && box.right <= width && box.bottom <= height,
      )
      .filter((box) => clearOf(taken, box));
    const place = free.find((box) => clearOf(avoided, box)) ?? free[0];
    if (place) taken.push(place);
    return place;
  });
}

/** A line from a thing to its label, unless the label stands right beside it. */
export function leaderFor(
  { left, top, right, bottom }: Bounds,
  at: Point,
  radius: number,
): Point[] {
  const nearest: Point = [
    Math.max(left, Math.min(at[0], right)),
    Math.max(top, Math.min(at[1], bottom)),
  ];
  if (apart(at, nearest) < radius + 4) return [];
  return [toward(at, direction(at, nearest), radius * 0.7), nearest];
}

const [SHORTEST, LONGEST] = [4, 20];

/** The starts of a name that end with a word, the shortest first. */
const startsOf = (name: string): string[] =>
  [...name.matchAll(/[\s_-]+/g)].map((gap) => name.slice(0, gap.index + gap[0].length));

/**
 * Names for the map. A long one loses the first words that it shares with another, and then its
 * end. Those that would look alike that way lose their middle instead, or else stay whole.
 */
export function shortened(names: readonly string[]): string[] {
  const distinct = [...new Set(names)];
  const starts = grouped(distinct.flatMap(startsOf), (start) => start);
  const cut = (name: string): string => {
    if ([...name].length <= LONGEST) return name;
    const shared = startsOf(name).findLast(
      (start) => starts.get(start)?.length !== 1 && name.length - start.length >= SHORTEST,
    );
    const rest = [...(shared ? `…${name.slice(shared.length)}` : name)];
    return rest.length > LONGEST
      ? `${rest
          .slice(0, LONGEST - 1)
          .join('')
          .trimEnd()}…`
      : rest.join('');
  };
  const hollow = (name: string): string => {
    const [letters, half] = [[...name], LONGEST / 2];
    if (letters.length <= LONGEST) return name;
    return `${letters.slice(0, half - 1).join('')}…${letters.slice(-half).join('')}`;
  };
  const ways = [cut, hollow].map((way) => ({ way, alike: grouped(distinct, way) }));
  return names.map(
    (name) => ways.find(({ way, alike }) => alike.get(way(name))?.length === 1)?.way(name) ?? name,
  );
}
