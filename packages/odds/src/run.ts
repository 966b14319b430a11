import { freshSeed, type Battle } from 'enfilade/engine';
import type { Player } from './playing/player.ts';

export function insistOnCount(name: string, count: number): void {
  if (Number.isSafeInteger(count) && count >= 1) return;
  throw new RangeError(`"${name}" cannot be ${count}. Give a whole number from 1.`);
}

export const seedFor = (
  { terms }: Pick<Battle, 'terms'>,
  seed: string | number | undefined,
): string => String(seed ?? terms.dice.seed ?? freshSeed());

/** Odds being worked out in steps, for scripted orders or for captains. Once it fails, it stays failed. */
export abstract class Run<Progress, Result extends object> {
  readonly seed: string;
  /** The plans that are left to sample, once that is known. */
  toSample: readonly Player[] | undefined;
  abstract readonly done: boolean;
  /** The most that will be played, which may yet fall. */
  abstract readonly trials: number;
  abstract readonly progress: Progress;
  protected abstract readonly usualStep: number;
  #failure: { readonly error: unknown } | undefined;

  constructor(battle: Pick<Battle, 'terms'>, seed: string | number | undefined) {
    this.seed = seedFor(battle, seed);
  }

  protected abstract advance(size: number): void;
  /** The odds of the trials counted so far, if there are any. */
  protected abstract summary(): Result | undefined;

  step(size = this.usualStep): void {
    if (size !== Infinity) insistOnCount('step', size);
    if (this.#failure) throw this.#failure.error;
    try {
      this.advance(size);
    } catch (error) {
      this.#failure = { error };
      throw error;
    }
  }

  result(): Result | undefined {
    if (this.#failure) throw this.#failure.error;
    const odds = this.summary();
    return odds && !this.done ? { partial: true, ...odds } : odds;
  }

  finish(): Result {
    this.step(Infinity);
    return this.result() as Result;
  }
}
