import type { Tally } from '../counting/tally.ts';
import type { AutoOdds } from '../result.ts';
import { insistOnCount, Run } from '../run.ts';
import { insistOnOrders } from '../summing/mishaps.ts';
import { Findings } from './findings.ts';
import { playTrial, type Match, type PlayedTrial } from './match.ts';
import type { AutoOddsOptions, AutoPlan } from './question.ts';
import { variantsOf } from './variants.ts';
import { trialsFor } from './work.ts';

/** How many trials are counted. Unless only `trials` is given, `of` is a forecast, and unknown at first. */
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
  readonly #findings: Findings;
  /** Whether it stops once the figures are close enough. */
  readonly #stopsEarly: boolean;
  /** Trials that wait for earlier ones. One that failed has nothing. */
  readonly #ahead = new Map<number, PlayedTrial | undefined>();
  #current:
    { readonly trial: number; readonly moves: Generator<void, PlayedTrial, void> } | undefined;
  /** Unknown until the first trials show how many fit the budget. */
  #most: number | undefined;
  #work = 0;

  constructor(battle: AutoPlan['battle'], options: AutoOddsOptions) {
    const { trials, within, seed } = options;
    super(battle, seed);
    if (trials !== undefined) insistOnCount('trials', trials);
    if (within !== undefined && !(within > 0 && within < 100)) {
      throw new RangeError(`"within" cannot be ${within}. Give points above 0 and below 100.`);
    }
    this.#most = trials ?? (within === undefined ? undefined : Infinity);
    this.#stopsEarly = trials === undefined || within !== undefined;
    const variants = variantsOf(battle, options);
    this.matches = variants.matches;
    this.toSample = this.matches.map(({ player }) => player);
    this.#findings = new Findings(variants, options);
  }

  get trials(): number {
    return this.#most ?? Infinity;
  }

  get #played(): number {
    return this.#findings.sample.trials;
  }

  get done(): boolean {
    return this.#played === this.trials;
  }

  get progress(): AutoProgress {
    const played = this.#played;
    if (!this.#stopsEarly) return { played, of: this.trials };
    return { played, of: played ? Math.min(this.trials, this.#findings.trialsNeeded) : undefined };
  }

  protected advance(moves: number): void {
    for (let left = moves; left > 0 && this.move(() => this.#played);) left--;
  }

  /** Makes one move here, in a trial that `claim` names if none is in hand. Gives whether it did. */
  move(claim: () => number): boolean {
    const next = this.#played;
    // An error cannot be sent whole between threads, so a trial that failed on one is played again.
    const trial = this.#current?.trial ?? (this.#ahead.has(next) ? next : claim());
    if (this.done || trial >= this.trials) {
      this.#current = undefined;
      return false;
    }
    this.#current ??= { trial, moves: playTrial(this.matches, this.seed, trial) };
    let step: IteratorResult<void, PlayedTrial | undefined>;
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
  add(trial: number, played: PlayedTrial | undefined): void {
    const findings = this.#findings;
    this.#ahead.set(trial, played);
    while (!this.done) {
      const next = this.#ahead.get(this.#played);
      if (!next) return;
      this.#ahead.delete(this.#played);
      findings.add(next.results);
      this.#work += next.work;
      this.#most ??= trialsFor(this.#played, this.#work);
      if (this.#stopsEarly && findings.isCloseEnough) this.#most = this.#played;
    }
    const { plans } = findings.sample;
    this.toSample?.forEach((player, at) => insistOnOrders(player, plans[at] as Tally));
  }

  protected summary(): AutoOdds | undefined {
    return this.#played ? this.#findings.summary(this.seed) : undefined;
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
