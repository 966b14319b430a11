import { IMPULSES_IN_TURN } from 'enfilade/rulesets/impulse';
import type { SpeedsByImpulse } from './tokens.ts';

/** Movement 3: whether a unit at that speed steps on that impulse. */
export function stepsOn(speed: number, impulse: number): boolean {
  const hexesBy = (end: number): number => Math.floor((speed * end) / IMPULSES_IN_TURN);
  return hexesBy(impulse) > hexesBy(impulse - 1);
}

/** 1 to 32. */
export const IMPULSES = Array.from({ length: IMPULSES_IN_TURN }, (_, at) => at + 1);

/** Movement 3: the impulses of a turn on which a unit at that speed steps. */
export function stepImpulses(speed: number): number[] {
  return IMPULSES.filter((impulse) => stepsOn(speed, impulse));
}

/** Movement 3: the steps in a turn at these speeds, each of which holds from its impulse to the next's. */
export function hexesFlown(speeds: SpeedsByImpulse): number {
  let inForce = 0;
  return IMPULSES.filter((impulse) => {
    inForce = speeds[impulse] ?? inForce;
    return stepsOn(inForce, impulse);
  }).length;
}

/** The ratings that a unit's `turnMode` may have, from the nimblest. */
export const TURN_RATINGS = ['shuttle', 'AA', 'A', 'B', 'C', 'D', 'E', 'F'] as const;

/** How nimble a unit is. */
export type TurnRating = (typeof TURN_RATINGS)[number];

/** For each rating, the least speed for turn mode 1, 2 and so on. */
const LEAST_SPEEDS: Readonly<Record<TurnRating, readonly number[]>> = {
  shuttle: [2, 12, 24],
  AA: [2, 9, 17, 25],
  A: [2, 7, 13, 20, 27],
  B: [2, 6, 11, 16, 22, 29],
  C: [2, 5, 10, 15, 21, 28],
  D: [2, 5, 9, 13, 18, 25],
  E: [2, 4, 7, 11, 15, 21, 30],
  F: [2, 4, 6, 10, 14, 18, 24, 30],
};

/** A rating's column of the chart in words. */
export const showTurnModes = (rating: TurnRating): string =>
  LEAST_SPEEDS[rating]
    .map((least, at) => `${at + 1} from ${at ? '' : 'speed '}${least}`)
    .join(', ');

/** Movement 5: the hexes that a unit must fly between turns at that speed, by the chart. */
export function turnModeAt(rating: TurnRating, speed: number): number {
  return LEAST_SPEEDS[rating].filter((least) => least <= speed).length;
}
