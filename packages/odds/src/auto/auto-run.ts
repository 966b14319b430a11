import { SetupError, suggest } from 'enfilade/engine';
import { countTrial, emptySample, type Sample } from '../counting/sample.ts';
import type { Tally } from '../counting/tally.ts';
import type { AutoOdds } from '../result.ts';
import { insistOnCount, Run } from '../run.ts';
import { insistOnOrders } from '../summing/mishaps.ts';
import { sumUp } from './sum-up.ts';
import { Match, playTrial, type Played } from './match.ts';
import type { AutoOddsOptions, AutoPlan } from './question.ts';
import { trialsFor } from './work.ts';

/** How many trials are counted. Where the default is taken, `of` is unknown at first. */
export interface AutoProgress {
  readonly played: number;
  readonly of: number | undefined;
}

/** Battles being played, a slice at a time. To cancel, stop calling `step`. */
export interface AutoOddsRun {
  readonly done: boolean;
  readonly progress: AutoProgress;
  /** Makes up to that many of the captains' moves, 20 by default. No result depends on it. */
  step(moves?: number): void;
  /** The odds so far, once a trial is finished. */
  result(): AutoOdds | undefined;
}

/**
 * The trials of one question. They are counted in order, wherever they were played, so that short
 * battles are not favoured in a partial result, and the same trial is always the first to fail.
 */
export class AutoRun extends Run<AutoProgress, AutoOdds> {
  protected readonly usualStep = 20;
  readonly matches: readonly Match[];
  readonly #sample: Sample;
  /** Trials that wait for earlier ones. One that failed has nothing. */
  readonly #ahead = new Map<number, Played | undefined>();
  #current: { readonly trial: number; readonly moves: Generator<void, Played, void> } | undefined;
  #trials: number | undefined;
  #work = 0;

  constructor(battle: AutoPlan['battle'], options: AutoOddsOptions) {
    const { orders, captains = {}, trials, seed, vs, rules } = options;
    super(battle, seed);
    if (trials !== undefined) insistOnCount('trials', trials);
    this.#trials = trials;
    const plans = [{ battle, orders }, ...(vs ? [vs] : [])];
    this.matches = plans.map((plan, at) => new Match(plan, captains, at > 0, rules));
    this.toSample = this.matches.map(({ player }) => player);
    this.#sample = emptySample(this.toSample);
    const sides = this.matches.flatMap((match) => Object.keys(match.captains));
    for (const side of Object.keys(captains).filter((each) => !sides.includes(each))) {
      const message = `There is no side "${side}". ${suggest(side, sides)}`;
      throw new SetupError([{ path: ['captains', side], message }]);
    }
  }

  get done(): boolean {
    return this.#sample.trials === this.#trials;
  }

  get progress(): AutoProgress {
    return { played: this.#sample.trials, of: this.#trials };
  }

  protected advance(moves: number): void {
    for (let left = moves; left > 0 && this.move(() => this.#sample.trials);) left--;
  }

  /** Makes one move here, in a trial that `claim` names if none is in hand. Gives whether it did. */
  move(claim: () => number): boolean {
    const next = this.#sample.trials;
    // An error cannot be sent whole between threads, so a trial that failed on one is played again.
    const trial = this.#current?.trial ?? (this.#ahead.has(next) ? next : claim());
    if (this.done || trial >= (this.#trials ?? Infinity)) {
      this.#current = undefined;
      return false;
    }
    this.#current ??= { trial, moves: playTrial(this.matches, this.seed, trial) };
    let step: IteratorResult<void, Played | undefined>;
    try {
      step = this.#current.moves.next();
    } catch (error) {
      if (trial === next) throw error;
      step = { done: true, value: undefined };
    }
    if (!step.done) return true;
    this.#current = undefined;
    this.add(trial, step.value);
    return true;
  }

  /** Takes a trial that was played here or on another thread, or that failed. */
  add(trial: number, played: Played | undefined): void {
    const sample = this.#sample;
    this.#ahead.set(trial, played);
    while (!this.done) {
      const next = this.#ahead.get(sample.trials);
      if (!next) return;
      this.#ahead.delete(sample.trials);
      countTrial(sample, next.results, sample.trials);
      this.#work += next.work;
      this.#trials ??= trialsFor(sample.trials, this.#work);
    }
    this.toSample?.forEach((player, at) => insistOnOrders(player, sample.plans[at] as Tally));
  }

  protected summary(): AutoOdds | undefined {
    return this.#sample.trials ? sumUp(this.matches, this.#sample, this.seed) : undefined;
  }
}

/** Starts on who wins, with captains playing every side from where the battle stands. */
export function startAutoOdds(
  battle: AutoPlan['battle'],
  options: AutoOddsOptions = {},
): AutoOddsRun {
  return new AutoRun(battle, options);
}

/** Who wins, with captains playing every side from where the battle stands. It is left as it was. */
export function autoOdds(battle: AutoPlan['battle'], options: AutoOddsOptions = {}): AutoOdds {
  return new AutoRun(battle, options).finish();
}
