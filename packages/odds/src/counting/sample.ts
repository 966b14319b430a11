import { trialDice } from '../playing/dice.ts';
import { add, bothKey } from '../playing/figures.ts';
import type { Player, TrialResult } from '../playing/player.ts';
import { count, emptyTally, merge, type Tally } from './tally.ts';

/** Some trials of each plan that is sampled. */
export interface Sample {
  trials: number;
  readonly plans: readonly Tally[];
  /** With two plans, the first's figures less the second's, trial by trial. */
  readonly gaps: Tally;
}

export const emptySample = (players: readonly Player[]): Sample => ({
  trials: 0,
  plans: players.map(emptyTally),
  gaps: emptyTally(),
});

function gapBetween(first: TrialResult, second: TrialResult): TrialResult {
  const figures = new Map(first.figures);
  for (const [key, value] of second.figures) {
    if (first.figures.has(key)) figures.set(bothKey(key), 1);
    add(figures, key, -value);
  }
  return { figures };
}

/** Adds what one trial came to under each plan. */
export function countTrial(sample: Sample, results: readonly TrialResult[], trial: number): void {
  const [first, second] = results;
  sample.trials++;
  results.forEach((result, at) => count(sample.plans[at] as Tally, result, trial));
  if (first && second && results.length === 2) count(sample.gaps, gapBetween(first, second), trial);
}

/** Plays the trials from `from` up to `to`. Each one's dice depend on the seed and its number alone. */
export function sampleOf(
  players: readonly Player[],
  seed: string,
  [from, to]: readonly [number, number],
): Sample {
  const sample = emptySample(players);
  for (let trial = from; trial < to; trial++) {
    const results = players.map((player) => player.play(trialDice(seed, trial)));
    countTrial(sample, results, trial);
  }
  return sample;
}

export function absorb(sample: Sample, more: Sample): void {
  sample.trials += more.trials;
  sample.plans.forEach((tally, at) => merge(tally, more.plans[at] as Tally));
  merge(sample.gaps, more.gaps);
}
