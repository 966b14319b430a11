import { grouped } from 'enfilade/engine';
import {
  apart,
  direction,
  toward,
  widened,
  NOWHERE,
  type Bounds,
  type Point,
  type Size,
} from './geometry.ts';

export const LABEL_HEIGHT = 20;

/** Something on the screen that wants a label beside it. */
export interface Wanted {
  readonly at: Point;
  /** The room that the thing itself takes. */
  readonly radius: number;
  readonly width: number;
}

const WAYS: readonly Point[] = [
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
  return [2, 24, 46].flatMap((gap) =>
    WAYS.map(([across, down]) => {
      const left = x + across * (radius + gap + width / 2) - width / 2;
      const top = y + down * (radius + gap + LABEL_HEIGHT / 2) - LABEL_HEIGHT / 2;
      return { left, top, right: left + width, bottom: top + LABEL_HEIGHT };
    }),
  );
}

/**
 * Places labels, the most wanted first, clear of each other and of the things that they name.
 * One that finds no room is left out. Where it can, a label also keeps off the points to `shun`.
 */
export function placeLabels(
  wanted: readonly Wanted[],
  { width, height }: Size,
  shun: readonly Point[] = [],
): (Bounds | undefined)[] {
  const taken = wanted.map(({ at, radius }) => widened(NOWHERE, at, radius));
  const shunned = shun.map((at) => widened(NOWHERE, at, 3));
  const clearOf = (boxes: readonly Bounds[], box: Bounds): boolean =>
    !boxes.some((other) => overlap(box, other));
  return wanted.map((each) => {
    const free = placesFor(each)
      .filter((box) => box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height)
      .filter((box) => clearOf(taken, box));
    const place = free.find((box) => clearOf(shunned, box)) ?? free[0];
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

const [HEAD, TAIL] = [8, 14];

/** Names with their middles cut out if they are long. Those that would then look alike stay whole. */
export function shortened(names: readonly string[]): string[] {
  const cut = (name: string): string => {
    const letters = [...name];
    if (letters.length <= HEAD + TAIL + 2) return name;
    return `${letters.slice(0, HEAD).join('').trimEnd()}…${letters.slice(-TAIL).join('').trimStart()}`;
  };
  const alike = grouped(new Set(names), cut);
  return names.map((name) => (alike.get(cut(name))?.length === 1 ? cut(name) : name));
}
