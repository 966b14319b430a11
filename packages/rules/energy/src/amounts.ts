import { Fraction } from 'fraction.js';
import * as z from 'zod/mini';

/** Energy as events and state hold it, exactly: `"4"` or `"7/2"`. */
export const amount = z.string().check(z.regex(/^\d+(\/\d+)?$/));

/** A battle has few figures, and reads each many times. */
const read = new Map<number | string, Fraction>();
const MOST_READ = 1000;

/** A figure from a table, an order or the log, ready for exact sums. */
export function exact(value: number | string | Fraction): Fraction {
  if (typeof value === 'object') return value;
  const known = read.get(value);
  if (known) return known;
  // A decimal is read by its digits, and not as the binary number nearest to it.
  const decimal = typeof value === 'number' && !Number.isInteger(value);
  if (read.size > MOST_READ) read.clear();
  const figure = new Fraction(decimal ? value.toFixed(6) : value);
  read.set(value, figure);
  return figure;
}

/** A figure that another module gives. Throws, saying `what` it is, unless it is a sum of energy. */
export function given(value: number | string, what: string): Fraction {
  const isSum =
    typeof value === 'number'
      ? value >= 0 && value < Infinity
      : /^\d+(\.\d+|\/0*[1-9]\d*)?$/.test(value);
  if (isSum) return exact(value);
  throw new Error(`${what} is ${value}. Give 0 or more, as a number or a fraction such as "1/5"`);
}

export const NOTHING = exact(0);

/** Most parts of a sum are nothing, and adding fractions is slow. */
export function plus(sum: Fraction, part: Fraction | number | string): Fraction {
  const more = exact(part);
  if (sum === NOTHING) return more;
  return more === NOTHING ? sum : sum.add(more);
}

export const total = (parts: readonly (Fraction | number | string)[]): Fraction =>
  parts.reduce(plus, NOTHING);

export const lesser = (one: Fraction, other: Fraction): Fraction => (one.lte(other) ? one : other);

/** What is left of `had` once `taken` is gone, and never less than nothing. */
export const leftOf = (had: Fraction, taken: Fraction): Fraction =>
  had.lte(taken) ? NOTHING : had.sub(taken);

/** `4`, `3.5`, or `3 1/3` where no decimal is exact. */
export function shown(value: number | string | Fraction): string {
  const figure = exact(value);
  return figure.d > 1n && 1000n % figure.d === 0n ? figure.toString() : figure.toFraction(true);
}
