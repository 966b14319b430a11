import { countTrial, emptySample, type Sample } from '../counting/sample.ts';
import { weightOf, type Tally } from '../counting/tally.ts';
import type { TrialResult } from '../playing/player.ts';
import type { AutoOdds, BattleOdds, Chance, Fortunes, Mean } from '../result.ts';
import { Differences, Estimates } from '../summing/estimates.ts';
import { tango, Z, zAmong } from '../summing/intervals.ts';
import { mishapsOf } from '../summing/mishaps.ts';
import { byName, fleetGaps, fleetOdds } from '../summing/ships.ts';
import { Crossing, isClear } from './crossing.ts';
import { areWithin, FEWEST, trialsToBeWithin, WITHIN } from './enough.ts';
import { DRAW, TURNS, winKey, type Match } from './match.ts';
import type { AutoOddsOptions } from './question.ts';
import { unusedBy, unusedRules, usageOf, type Used } from './usage.ts';
import type { Variants } from './variants.ts';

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
    const [first] = matches;
    const second = compared ? matches[1] : undefined;
    const unused = [...unusedRules(used), ...(compared ? unusedBy(used[0] as Used, forbid) : [])];
    const points = sweep.map(({ value, at }) => {
      const estimates = this.#estimates(at);
      return { value, wins: this.#wins(estimates), draw: estimates.chance(DRAW) };
    });
    const even = this.#crossing?.even;
    const isAnswered = this.isCloseEnough || (within === undefined && this.#isPlain());
    return {
      ...this.#oddsOf(first, seed),
      ...(second && { vs: this.#oddsOf(second, seed), difference: this.#gaps(first, second) }),
      ...(points.length > 0 && { sweep: points }),
      ...(even && { even }),
      ...(unused.length > 0 && { unused }),
      ...(this.#alike && { alike: true }),
      ...(!isAnswered && { tooFew: true, trialsNeeded: this.trialsNeeded }),
    };
  }

  #oddsOf(match: Match, seed: string): BattleOdds {
    const { player, captains, sides, start } = match;
    const estimates = this.#estimates(this.variants.matches.indexOf(match));
    return {
      method: 'sampled',
      trials: this.sample.trials,
      seed,
      captains: Object.fromEntries(Object.entries(captains).map(([side, { id }]) => [side, id])),
      wins: this.#wins(estimates, sides),
      draw: estimates.chance(DRAW),
      turns: estimates.amount(TURNS),
      ships: fleetOdds(player.fleet, estimates),
      mishaps: mishapsOf(player, estimates),
      usage: usageOf(start.rulebook, sides, estimates),
    };
  }

  #gaps(first: Match, second: Match): Fortunes<Mean> {
    const differences = this.#differences(Z);
    return {
      wins: this.#gapsInWins(),
      draw: differences.chance(DRAW),
      turns: differences.mean(TURNS),
      ships: fleetGaps([first.player.fleet, second.player.fleet], differences),
    };
  }

  #differences(z: number): Differences {
    const [first, second] = [this.#estimates(0), this.#estimates(1)];
    return new Differences(first, second, this.sample.gaps, (pairs) => tango(pairs, z));
  }

  #estimates(at: number): Estimates {
    return new Estimates(this.sample.plans[at] as Tally, false);
  }

  #wins(estimator: Estimates | Differences, sides = this.#sides): Record<string, Chance> {
    return byName(sides, (side) => estimator.chance(winKey(side)));
  }

  /** A gap in any side's wins makes a verdict, so these intervals are wide enough to hold all at once. */
  #gapsInWins(): Record<string, Chance> {
    return this.#wins(this.#differences(zAmong(this.#sides.length)));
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
