import type { TrialResult, OrderProblem } from '../playing/player.ts';

/** The weight of each value of a figure. */
export type Histogram = Map<number, bigint>;

interface Column {
  /** Without 0, whose weight is what remains. */
  readonly weights: Histogram;
  /** The earliest trial in which the figure was not 0, and why its order went wrong, if it did. */
  first: number;
  problem: OrderProblem | undefined;
}

/**
 * Many trials added up, as data that can pass between threads. Weights are whole numbers, so
 * neither the order nor the grouping of the trials can change a result.
 */
export interface Tally {
  weight: bigint;
  readonly columns: Map<string, Column>;
}

export const emptyTally = (): Tally => ({ weight: 0n, columns: new Map() });

function weightsOf(tally: Tally, key: string, first: number, problem?: OrderProblem): Histogram {
  let column = tally.columns.get(key);
  if (!column) tally.columns.set(key, (column = { weights: new Map(), first, problem }));
  else if (first < column.first) Object.assign(column, { first, problem });
  return column.weights;
}

function weigh(weights: Histogram, value: number, weight: bigint): void {
  weights.set(value, (weights.get(value) ?? 0n) + weight);
}

export function count(
  tally: Tally,
  { figures, problems }: TrialResult,
  trial: number,
  weight = 1n,
): void {
  tally.weight += weight;
  for (const [key, value] of figures) {
    weigh(weightsOf(tally, key, trial, problems?.get(key)), value, weight);
  }
}

export function merge(tally: Tally, other: Tally): void {
  tally.weight += other.weight;
  for (const [key, { weights, first, problem }] of other.columns) {
    const ours = weightsOf(tally, key, first, problem);
    for (const [value, weight] of weights) weigh(ours, value, weight);
  }
}

export function scale(tally: Tally, factor: bigint): void {
  tally.weight *= factor;
  for (const { weights } of tally.columns.values()) {
    for (const [value, weight] of weights) weights.set(value, weight * factor);
  }
}

/** The weight of the trials in which a figure was not 0. */
export function weightOf({ columns }: Tally, key: string): bigint {
  return [...(columns.get(key)?.weights.values() ?? [])].reduce((sum, each) => sum + each, 0n);
}

/** Every value that a figure took, from the least. */
export function histogramOf(tally: Tally, key: string): Histogram {
  const rows = [...(tally.columns.get(key)?.weights ?? [])];
  const rest = tally.weight - weightOf(tally, key);
  if (rest) rows.push([0, rest]);
  return new Map(rows.sort(([a], [b]) => a - b));
}
