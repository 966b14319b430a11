import { absorb, emptySample, sampleOf, type Sample } from './counting/sample.ts';
import type { Tally } from './counting/tally.ts';
import { Walk } from './counting/walk.ts';
import { Player } from './playing/player.ts';
import { ODDS_LIMITS } from './question.ts';
import type { OddsOptions, OddsOrder, Plan, StartingPoint } from './question.ts';
import type { Odds } from './result.ts';
import { insistOnCount, Run } from './run.ts';
import { insistOnOrders } from './summing/mishaps.ts';
import { summaryOf, type Counted } from './summing/summary.ts';

/** How far a run has come. A walk's `of` grows as it finds paths, and it may yet turn to sampling. */
export interface Progress {
  readonly method: 'exact' | 'sampled';
  readonly played: number;
  readonly of: number;
}

/** Odds being worked out, a slice at a time. To cancel, stop calling `step`. */
export interface OddsRun<Name extends string = never> {
  readonly done: boolean;
  readonly progress: Progress;
  /** Plays up to that many trials, 100 by default. The size of the slices changes no result. */
  step(trials?: number): void;
  /** The odds so far. There are none until a walk is complete or a sample has begun. */
  result(): Odds<Name> | undefined;
}

/** One question from start to end: the check against live play, the walks, and then the sample. */
export class ScriptedRun<Name extends string> extends Run<Progress, Odds<Name>> {
  protected readonly usualStep = 100;
  readonly trials: number;
  readonly #players: readonly [Player, Player | undefined];
  readonly measures: readonly string[];
  readonly #walks = new Map<Player, Walk>();
  readonly #survey: Generator<void, void, void>;
  #sample: Sample = emptySample([]);

  constructor(plan: Plan, options: OddsOptions<Name>) {
    const { trials = ODDS_LIMITS.trials, seed, sampled = false, measures = {}, vs } = options;
    super(plan.battle, seed);
    insistOnCount('trials', trials);
    this.trials = trials;
    this.measures = Object.keys(measures);
    this.#players = [new Player(plan, measures, false), vs && new Player(vs, measures, true)];
    this.#survey = this.#surveyed(sampled);
  }

  get done(): boolean {
    return this.toSample?.length === 0 || this.#sample.trials === this.trials;
  }

  get progress(): Progress {
    if (this.toSample?.length) {
      return { method: 'sampled', played: this.#sample.trials, of: this.trials };
    }
    const walks = [...this.#walks.values()];
    const played = walks.reduce((sum, { walked }) => sum + walked, 0);
    return { method: 'exact', played, of: walks.reduce((sum, { known }) => sum + known, 0) || 1 };
  }

  protected advance(trials: number): void {
    let left = trials;
    for (; left > 0 && !this.toSample; left--) this.survey();
    const from = this.#sample.trials;
    if (left && !this.done) this.add(this.sample([from, Math.min(this.trials, from + left)]));
  }

  /** Plays one trial of the check or of a walk, and gives whether any may be left. */
  survey(): boolean {
    return !this.#survey.next().done;
  }

  /** Plays these trials, and counts nothing. */
  sample(span: readonly [from: number, to: number]): Sample {
    return sampleOf(this.toSample ?? [], this.seed, span);
  }

  /** Counts trials that were played here or on another thread. */
  add(sample: Sample): void {
    absorb(this.#sample, sample);
    if (!this.done) return;
    for (const player of this.toSample ?? []) insistOnOrders(player, this.#counted(player).tally);
  }

  protected summary(): Odds<Name> | undefined {
    if (!this.done && !this.#sample.trials) return undefined;
    const [first, second] = this.#players;
    const counted = [this.#counted(first), second && this.#counted(second)] as const;
    return summaryOf(counted, this.#sample.gaps, this.measures);
  }

  *#surveyed(sampled: boolean): Generator<void, void, void> {
    const players = this.#players.filter((each) => each !== undefined);
    for (const player of players) yield* player.live.some();
    for (const player of sampled ? [] : players) {
      const walk = new Walk(player);
      this.#walks.set(player, walk);
      yield* walk.paths();
      if (walk.tooLarge) this.#walks.delete(player);
      else insistOnOrders(player, walk.tally);
    }
    this.toSample = players.filter((player) => !this.#walks.has(player));
    this.#sample = emptySample(this.toSample);
  }

  #counted(player: Player): Counted {
    const walk = this.#walks.get(player);
    if (walk) return { player, tally: walk.tally, how: { method: 'exact', paths: walk.walked } };
    const { trials, plans } = this.#sample;
    const tally = plans[this.toSample?.indexOf(player) ?? 0] as Tally;
    return { player, tally, how: { method: 'sampled', trials, seed: this.seed } };
  }
}

/** Starts on the odds of these orders from where the battle stands. It may go on meanwhile. */
export function startOdds<Name extends string = never>(
  battle: StartingPoint,
  orders: readonly OddsOrder[],
  options: OddsOptions<Name> = {},
): OddsRun<Name> {
  return new ScriptedRun({ battle, orders }, options);
}

/** The odds of these orders from where the battle stands, which is left as it was. */
export function odds<Name extends string = never>(
  battle: StartingPoint,
  orders: readonly OddsOrder[],
  options: OddsOptions<Name> = {},
): Odds<Name> {
  return new ScriptedRun({ battle, orders }, options).finish();
}
