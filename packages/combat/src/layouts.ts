import { numbers, readOnly, whole, within } from 'enfilade/engine';
import * as z from 'zod/mini';
import type { Layout } from './on-board.ts';
import { counted, typed } from './words.ts';

type Coordinates = readonly [number, number];

/** Squares as `[column, row]`, from `[1, 1]` at the top left. A diagonal step counts as one. */
export function squareBoard(columns: number, rows: number): Layout<Coordinates> {
  const [right, bottom] = [columns + 0.5, rows + 0.5];
  return {
    grid: 'squares',
    unit: 'square',
    place: readOnly(z.tuple([whole(1, columns), whole(1, rows)])),
    // prettier-ignore
    edge: [[0.5, 0.5], [right, 0.5], [right, bottom], [0.5, bottom]],
    pointOf: (at) => at,
    placeAt: ([x, y]) => [Math.round(x), Math.round(y)],
    distance: ([x, y], [toX, toY]) => Math.max(Math.abs(toX - x), Math.abs(toY - y)),
    show: typed,
    showDistance: (amount) => counted(amount, 'square'),
  };
}

/** Far enough for any battle, and near enough that a thousandth of a unit is still exact. */
const FARTHEST = 1e9;

const rounded = (amount: number, parts: number): number => Math.round(amount * parts) / parts + 0;

/**
 * A plane with no edge. A place is `[x, y]` with y upward, and a distance is taken to 0.001. Give
 * `units` if the plural is not `unit` with an s.
 */
export function openPlane(unit: string, units?: string): Layout<Coordinates> {
  return {
    grid: 'plane',
    unit,
    place: readOnly(numbers(2, within(-FARTHEST, FARTHEST))),
    pointOf: ([x, y]) => [x, 0 - y],
    placeAt: ([x, y]) => [rounded(x, 10), rounded(-y, 10)],
    distance: ([x, y], [toX, toY]) => rounded(Math.hypot(toX - x, toY - y), 1000),
    show: typed,
    showDistance: (amount) => counted(amount, unit, units),
  };
}
