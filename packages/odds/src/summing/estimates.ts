import { grouped } from 'enfilade/engine';
import { histogramOf, weightOf, type Tally } from '../counting/tally.ts';
import { bothKey, groupOf } from '../playing/figures.ts';
import type { Amount, Chance, Mean } from '../result.ts';
import { moment, newcombe, ratio, student, wilson } from './intervals.ts';

/** Turns a figure's key into a chance or a mean. */
export interface Estimator<Loss extends Mean> {
  /** The chance that it is not 0. */
  chance(key: string): Chance;
  mean(key: string): Mean;
  amount(key: string): Loss;
}

/** What one plan's tally says. */
export class Estimates implements Estimator<Amount> {
  readonly #groups: ReadonlyMap<string, readonly string[]>;

  constructor(
    readonly tally: Tally,
    readonly exact: boolean,
  ) {
    this.#groups = grouped(tally.columns.keys(), groupOf);
  }

  /** The names of a group's figures that were ever not 0. */
  seen(group: string): readonly string[] {
    return this.#groups.get(group)?.map((key) => key.slice(group.length)) ?? [];
  }

  share(weight: bigint): Chance {
    if (!this.exact) return wilson(Number(weight), Number(this.tally.weight));
    const p = ratio(weight, this.tally.weight);
    return { p, low: p, high: p };
  }

  chance(key: string): Chance {
    return this.share(weightOf(this.tally, key));
  }

  mean(key: string): Mean {
    const histogram = histogramOf(this.tally, key);
    if (!this.exact) return student(histogram);
    const mean = ratio(moment(histogram, 1n), this.tally.weight);
    return { mean, low: mean, high: mean };
  }

  amount(key: string): Amount {
    const rows = [...histogramOf(this.tally, key)];
    const distribution = rows.map(([value, weight]) => ({ value, ...this.share(weight) }));
    return { ...this.mean(key), any: this.chance(key), distribution };
  }
}

type Interval = Omit<Chance, 'p'>;

/** The interval of a difference, where at least one of the two is certain. */
const apart = (one: Interval, other: Interval): Interval => ({
  low: one.low - other.high,
  high: one.high - other.low,
});

/** The first plan less the second. Where both are sampled, their trials are paired. */
export class Differences implements Estimator<Mean> {
  readonly #paired: boolean;

  constructor(
    readonly first: Estimates,
    readonly second: Estimates,
    readonly gaps: Tally,
    private readonly interval = newcombe,
  ) {
    this.#paired = !first.exact && !second.exact;
  }

  chance(key: string): Chance {
    if (!this.#paired) {
      const [one, other] = [this.first.chance(key), this.second.chance(key)];
      return { p: one.p - other.p, ...apart(one, other) };
    }
    const [one, other] = [weightOf(this.first.tally, key), weightOf(this.second.tally, key)];
    const both = weightOf(this.gaps, bothKey(key));
    return this.interval({
      both: Number(both),
      first: Number(one - both),
      second: Number(other - both),
      neither: Number(this.gaps.weight - one - other + both),
    });
  }

  mean(key: string): Mean {
    if (this.#paired) return student(histogramOf(this.gaps, key));
    const [one, other] = [this.first.mean(key), this.second.mean(key)];
    return { mean: one.mean - other.mean, ...apart(one, other) };
  }

  amount(key: string): Mean {
    return this.mean(key);
  }
}
