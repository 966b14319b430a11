// When a sample is large enough. It goes by the width of the intervals and never by which way they
// lean: to stop at the first difference that looks real would find one far more often than 5%.
import type { Chance } from '../result.ts';
import { Z } from '../summing/intervals.ts';

/** The points either way that are close enough, unless told otherwise. */
export const WITHIN = 5;
/** Fewer trials than this give no verdict, however they fall. */
export const FEWEST = 20;

/** In fewer trials, a thing that happens this often might well not have been seen at all. */
const leastFor = (points: number): number => Math.max(FEWEST, Math.ceil(400 / points));

const reachOf = (figures: readonly Chance[]): number =>
  100 * Math.max(0, ...figures.flatMap(({ p, low, high }) => [p - low, high - p]));

export const areWithin = (figures: readonly Chance[], trials: number, points: number): boolean =>
  trials >= leastFor(points) && reachOf(figures) <= points;

/**
 * About how many trials in all would bring these figures within that many points. After n trials,
 * no interval reaches farther than `widest` ÷ √n points.
 */
export function trialsToBeWithin(
  figures: readonly Chance[],
  trials: number,
  points: number,
  widest: number,
): number {
  const atWorst = (widest / points) ** 2;
  const likely = (trials + Z * Z) * (reachOf(figures) / points) ** 2;
  const needed = Math.max(leastFor(points), trials + 1, Math.min(atWorst, likely));
  const unit = 10 ** (Math.floor(Math.log10(needed)) - 1);
  return Math.ceil(needed / unit) * unit;
}
