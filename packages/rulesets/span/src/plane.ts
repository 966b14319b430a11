/** A place on the plane, in Spans. */
export type Position = readonly [x: number, y: number];

const PER_SPAN = 1000;
const RADIANS = Math.PI / 180;
/** A tolerance, far below a thousandth of a Span and far above what platforms' sines differ by. */
const TOLERANCES_PER_UNIT = 1e9;
const TOLERANCE = 1 / TOLERANCES_PER_UNIT;

/** Spans as a whole number of thousandths. A half rounds away from zero, on every platform. */
export function thousandths(spans: number): number {
  return Math.sign(spans) * Math.round((Math.abs(spans) + TOLERANCE) * PER_SPAN) + 0;
}

/** Spans as they are recorded: to 0.001 (span 10). */
export function recorded(spans: number): number {
  return thousandths(spans) / PER_SPAN;
}

/** The distance in Spans. Whole thousandths are squared, so a limit that is met exactly is. */
export function distance(from: Position, to: Position): number {
  const x = thousandths(to[0]) - thousandths(from[0]);
  const y = thousandths(to[1]) - thousandths(from[1]);
  return Math.sqrt(x * x + y * y) / PER_SPAN;
}

/** A heading from 0 up to, but not including, 360. */
export function compass(degrees: number): number {
  return recorded(((degrees % 360) + 360) % 360) % 360;
}

/** The lesser turn between two headings, from 0 to 180. */
export function turnBetween(one: number, other: number): number {
  const turn = (((other - one) % 360) + 360) % 360;
  return Math.round(Math.min(turn, 360 - turn) * TOLERANCES_PER_UNIT) / TOLERANCES_PER_UNIT;
}

/** The heading from one place to another. */
export function headingTo(from: Position, to: Position): number {
  return compass(Math.atan2(to[0] - from[0], to[1] - from[1]) / RADIANS);
}

/** How far off the bow a place lies, in degrees from 0 to 180. A ship's own place is dead ahead. */
export function offBow(from: Position, heading: number, to: Position): number {
  const x = thousandths(to[0]) - thousandths(from[0]);
  const y = thousandths(to[1]) - thousandths(from[1]);
  return x === 0 && y === 0 ? 0 : turnBetween(heading, Math.atan2(x, y) / RADIANS);
}

/** Where a move ends. Headings run clockwise from +y. */
export function moved([x, y]: Position, heading: number, move: number): Position {
  const angle = heading * RADIANS;
  return [recorded(x + move * Math.sin(angle)), recorded(y + move * Math.cos(angle))];
}

/** A measure that is past a limit, never shown as equal to it: `12.5`, or `just over 12`. */
export function showPast(measure: number, limit: number): string {
  return recorded(measure) > limit ? String(recorded(measure)) : `just over ${limit}`;
}

/** `(2, −4.5)` */
export function showPosition(at: Position): string {
  return `(${at.join(', ').replaceAll('-', '−')})`;
}
