/** A place or a velocity, with y upward. Headings are in degrees clockwise from +y. */
export type Vector = readonly [x: number, y: number];

const RADIAN = 180 / Math.PI;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const cosine = (degrees: number): number => Math.cos(degrees / RADIAN);

export const distance = (from: Vector, to: Vector): number =>
  Math.hypot(to[0] - from[0], to[1] - from[1]);

export const headingTo = (from: Vector, to: Vector): number =>
  Math.atan2(to[0] - from[0], to[1] - from[1]) * RADIAN;

/** The shorter turn from one heading to another. To starboard is positive. */
export const turnBetween = (from: number, to: number): number => ((to - from + 900) % 360) - 180;

export const along = ([x, y]: Vector, heading: number, length: number): Vector => [
  x + length * Math.sin(heading / RADIAN),
  y + length * cosine(heading),
];
