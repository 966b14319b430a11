import type { Histogram } from '../counting/tally.ts';
import type { Chance, Mean } from '../result.ts';

/** The 97.5th percentile of the normal distribution. */
export const Z = 1.959963984540054;

/**
 * What stands for `Z` in several intervals that must all hold at once in 95% of samples. They share
 * 4% of doubt (Bonferroni), since stopping early and counting in whole trials each add a little.
 * The percentile is by Abramowitz and Stegun's 26.2.23, which is within 0.0005.
 */
export function zAmong(intervals: number): number {
  const t = Math.sqrt(-2 * Math.log(0.02 / Math.max(1, intervals)));
  const above = 2.515517 + 0.802853 * t + 0.010328 * t ** 2;
  return t - above / (1 + 1.432788 * t + 0.189269 * t ** 2 + 0.001308 * t ** 3);
}

/** A quotient of whole numbers of any size, to the nearest double. */
export function ratio(above: bigint, below: bigint): number {
  const bits = (n: bigint): number => n.toString(2).length;
  const shift = Math.max(0, bits(below) - bits(above) + 128);
  return Number((above << BigInt(shift)) / below) / 2 ** 128 / 2 ** (shift - 128);
}

/** Wilson's score interval for a chance. */
export function wilson(hits: number, trials: number): Chance {
  const spread = Z * Math.sqrt((Z * Z) / 4 + (hits * (trials - hits)) / trials);
  const bound = (sign: number): number => (hits + (Z * Z) / 2 + sign * spread) / (trials + Z * Z);
  return { p: hits / trials, low: hits ? bound(-1) : 0, high: hits < trials ? bound(1) : 1 };
}

/** Paired trials, by whether a thing happened under both plans, under one, or under neither. */
export type Pairs = Readonly<Record<'both' | 'first' | 'second' | 'neither', number>>;

/** Newcombe's score interval for a difference of paired chances (his method 10 of 1998). */
export function newcombe({ both, first, second, neither }: Pairs): Chance {
  const trials = both + first + second + neither;
  const [one, other] = [wilson(both + first, trials), wilson(both + second, trials)];
  const margins = (both + first) * (second + neither) * (both + second) * (first + neither);
  const cross = both * neither - first * second;
  const corrected = cross > 0 ? Math.max(0, cross - trials / 2) : cross;
  const phi = margins ? corrected / Math.sqrt(margins) : 0;
  const reach = (a: number, b: number): number =>
    Math.sqrt(Math.max(0, a * a - 2 * phi * a * b + b * b));
  const p = (first - second) / trials;
  return {
    p,
    low: Math.max(-1, p - reach(one.p - one.low, other.high - other.p)),
    high: Math.min(1, p + reach(one.high - one.p, other.p - other.low)),
  };
}

/**
 * Tango's score interval for the same (1998). It must be searched for, but holds its 95% in a few
 * dozen trials that nearly all agree, where Newcombe's falls to 91%.
 */
export function tango({ both, first, second, neither }: Pairs, z = Z): Chance {
  const trials = both + first + second + neither;
  const p = (first - second) / trials;
  const fits = (gap: number): boolean => {
    const slope = (2 * trials - first + second) * gap - first - second;
    const root = Math.sqrt(Math.max(0, slope ** 2 + 8 * trials * second * gap * (1 - gap)));
    const variance = (root - slope) / (2 * trials) + gap * (1 - gap);
    return trials * (p - gap) ** 2 <= z * z * variance;
  };
  const edge = (end: number): number => {
    let [inside, outside] = [p, end];
    for (let step = 0; step < 40; step++) {
      const middle = (inside + outside) / 2;
      if (fits(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return { p, low: edge(-1), high: edge(1) };
}

/** The 97.5th percentile of Student's t, by its series in the normal one: within 0.2% from 3 up. */
export function studentT(freedom: number): number {
  const square = Z * Z;
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92160,
  ];
  return Z * (1 + terms.reduceRight((sum, term) => (sum + term) / freedom, 0));
}

/** The sum of a histogram's values, each raised to a power. */
export function moment(histogram: Histogram, power: bigint): bigint {
  return [...histogram].reduce((sum, [value, weight]) => sum + BigInt(value) ** power * weight, 0n);
}

/** Student's interval for the mean of a sorted sample, kept within the values that were seen. */
export function student(sample: Histogram): Mean {
  const [trials, sum, squares] = [moment(sample, 0n), moment(sample, 1n), moment(sample, 2n)];
  const mean = ratio(sum, trials);
  if (sample.size === 1) return { mean, low: mean, high: mean };
  const error = Math.sqrt(ratio(trials * squares - sum * sum, trials * trials * (trials - 1n)));
  const reach = studentT(Number(trials) - 1) * error;
  const values = [...sample.keys()];
  return {
    mean,
    low: Math.max(values[0] ?? mean, mean - reach),
    high: Math.min(values.at(-1) ?? mean, mean + reach),
  };
}
