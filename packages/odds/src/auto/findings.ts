import { countTrial, emptySample, type Sample } from '../counting/sample.ts';
import { weightOf, type Tally } from '../counting/tally.ts';
import { measureKey } from '../playing/figures.ts';
import type { TrialResult } from '../playing/player.ts';
import type { AutoOdds, Chance } from '../result.ts';
import { Differences, Estimates } from '../summing/estimates.ts';
import { tango, Z, zAmong, type Pairs } from '../summing/intervals.ts';
import { byName } from '../summing/ships.ts';
import { Crossing, isClear } from './crossing.ts';
import { areWithin, FEWEST, trialsToBeWithin, WITHIN } from './enough.ts';
import { DRAW, winsOf } from './match.ts';
import type { AutoOddsOptions } from './question.ts';
import { sumUp } from './sum-up.ts';
import { unusedBy, unusedRules, usageOf, type Used } from './usage.ts';
import type { Variants } from './variants.ts';

const winKey = (side: string): string => measureKey(winsOf(side));

const areAlike = ({ figures: one }: TrialResult, { figures: other }: TrialResult): boolean =>
  one.size === other.size && [...one].every(([key, value]) => other.get(key) === value);

/** What the trials so far say to the question that was put. */
export class Findings {
  readonly sample: Sample;
  /** Only two sides' wins can cross. */
  readonly #crossing: Crossing | undefined;
  /** The sides that every variant has. */
  readonly #sides: readonly string[];
  readonly #points: number;
  #alike: boolean;

  constructor(
    private readonly variants: Variants,
    private readonly options: Pick<AutoOddsOptions, 'within' | 'forbid'>,
  ) {
    const { matches, sweep } = variants;
    this.sample = emptySample(matches.map(({ player }) => player));
    this.#sides = matches[0].sides.filter((side) =>
      matches.every(({ sides }) => sides.includes(side)),
    );
    const crosses = sweep.length > 0 && this.#sides.length === 2;
    this.#crossing = crosses ? new Crossing(sweep.map(({ value }) => value)) : undefined;
    this.#points = options.within ?? WITHIN;
    this.#alike = matches.length > 1;
  }

  add(results: readonly TrialResult[]): void {
    countTrial(this.sample, results, this.sample.trials);
    this.#alike &&= results.every((each) => areAlike(each, results[0] as TrialResult));
    this.#crossing?.add(
      this.variants.sweep.map(({ at }) => {
        const [one = 0, other = 0] = this.#sides.map((side) =>
          results[at]?.figures.get(winKey(side)),
        );
        return one - other;
      }),
    );
  }

  get isCloseEnough(): boolean {
    return areWithin(this.#asked(), this.sample.trials, this.#points);
  }

  get trialsNeeded(): number {
    const widest = this.variants.compared ? 100 * zAmong(this.#sides.length) : 50 * Z;
    return trialsToBeWithin(this.#asked(), this.sample.trials, this.#points, widest);
  }

  summary(seed: string): AutoOdds {
    const { matches, compared, sweep } = this.variants;
    const { within, forbid = {} } = this.options;
    const used = matches.map(({ start: { rulebook }, sides }, at): Used => ({
      rulebook,
      usage: usageOf(rulebook, sides, this.#estimates(at)),
    }));
    const unused = [...unusedRules(used), ...(compared ? unusedBy(used[0] as Used, forbid) : [])];
    const points = sweep.map(({ value, at }) => {
      const estimates = this.#estimates(at);
      return { value, wins: this.#wins(estimates), draw: estimates.chance(measureKey(DRAW)) };
    });
    const even = this.#crossing?.even;
    const isAnswered = this.isCloseEnough || (within === undefined && this.#isPlain());
    const odds = sumUp(matches.slice(0, compared ? 2 : 1), this.sample, seed, used);
    return {
      ...odds,
      ...(odds.difference && { difference: { ...odds.difference, wins: this.#gapsInWins() } }),
      ...(points.length > 0 && { sweep: points }),
      ...(even && { even }),
      ...(unused.length > 0 && { unused }),
      ...(this.#alike && { alike: true }),
      ...(!isAnswered && { tooFew: true, trialsNeeded: this.trialsNeeded }),
    };
  }

  #estimates(at: number): Estimates {
    return new Estimates(this.sample.plans[at] as Tally, false);
  }

  #wins(estimator: Estimates | Differences): Record<string, Chance> {
    return byName(this.#sides, (side) => estimator.chance(winKey(side)));
  }

  /** A gap in any side's wins makes a verdict, so these intervals are wide enough to hold all at once. */
  #gapsInWins(): Record<string, Chance> {
    const interval = (pairs: Pairs): Chance => tango(pairs, zAmong(this.#sides.length));
    const [first, second] = [this.#estimates(0), this.#estimates(1)];
    return this.#wins(new Differences(first, second, this.sample.gaps, interval));
  }

  /** The figures asked for: each side's wins, at each value of a sweep, or else their difference. */
  #asked(): Chance[] {
    const { compared, sweep } = this.variants;
    if (compared) return Object.values(this.#gapsInWins());
    const asked = sweep.length ? sweep : [{ at: 0 }];
    return asked.flatMap(({ at }) => Object.values(this.#wins(this.#estimates(at))));
  }

  /** Whether the answer is beyond chance, though its interval may be wide. */
  #isPlain(): boolean {
    const { compared, sweep } = this.variants;
    if (this.sample.trials < FEWEST) return false;
    if (sweep.length) return this.#crossing?.isSettled ?? false;
    if (compared) return this.#asked().some(({ low, high }) => low > 0 || high < 0);
    const wins = this.#sides.map((side) =>
      Number(weightOf(this.sample.plans[0] as Tally, winKey(side))),
    );
    const [most = 0, next = 0] = wins.sort((a, b) => b - a);
    return isClear(most - next, most + next);
  }
}
