import seedrandom from 'seedrandom';
import { tango, wilson, zAmong } from '../summing/intervals.ts';
import { Crossing } from './crossing.ts';
import { areWithin } from './enough.ts';

const RUNS = 1000;
/** Of a true 95%, a thousand runs show less than this once in 500 times. */
const LEAST = 0.93;

function shareHolding(truth, intervalFrom) {
  const random = seedrandom('coverage');
  const intervals = Array.from({ length: RUNS }, () => intervalFrom(random));
  return intervals.filter(({ low, high }) => low <= truth && truth <= high).length / RUNS;
}

test.each([0.02, 0.1, 0.5])('a chance of %f is in the interval at which play stops', (p) => {
  const share = shareHolding(p, (random) => {
    for (let trials = 1, hits = 0; ; trials++) {
      const found = wilson((hits += +(random() < p)), trials);
      if (areWithin([found], trials, 10)) return found;
    }
  });
  expect(share).toBeGreaterThan(LEAST);
});

test.each([
  [0.11, 0],
  [0.06, 0],
  [0.1, 0.1],
  [0.3, 0.1],
])('so is the difference, where %f of the trials are won only in A and %f only in B', (a, b) => {
  const known = {};
  const share = shareHolding(a - b, (random) => {
    const pairs = { both: 0, first: 0, second: 0, neither: 0 };
    for (let trials = 1; ; trials++) {
      const n = random();
      pairs[n < a ? 'first' : n < a + b ? 'second' : random() < 0.5 ? 'both' : 'neither']++;
      const found = (known[`${pairs.first} ${pairs.second} ${trials}`] ??= tango(pairs));
      if (areWithin([found], trials, 10)) return found;
    }
  });
  expect(share).toBeGreaterThan(LEAST);
});

test('two intervals share 4% at the 99th percentile, and four at the 99.5th', () => {
  expect([zAmong(2), zAmong(4)]).toEqual([expect.closeTo(2.3263, 3), expect.closeTo(2.5758, 3)]);
});

test.each([
  ['at 60 trials', (_, trials) => trials === 60],
  ['once within 20 points', (gaps, trials) => areWithin(gaps, trials, 20)],
])('like battles with 30%% draws, stopped %s, differ in at most 5%% of runs', (_, stops) => {
  const random = seedrandom('no difference');
  const winner = (n = random()) => (n < 0.35 ? 0 : n < 0.7 ? 1 : 'draw');
  const known = new Map();
  const gapOf = (first, second, trials) => {
    const key = (trials * 1000 + first) * 1000 + second;
    const pairs = { both: 0, first, second, neither: trials - first - second };
    return known.get(key) ?? known.set(key, tango(pairs, zAmong(2))).get(key);
  };
  const verdicts = Array.from({ length: 4 * RUNS }).filter(() => {
    const onlyInA = [0, 0];
    const onlyInB = [0, 0];
    for (let trials = 1; ; trials++) {
      const [a, b] = [winner(), winner()];
      if (a !== b && a !== 'draw') onlyInA[a]++;
      if (a !== b && b !== 'draw') onlyInB[b]++;
      const gaps = [0, 1].map((side) => gapOf(onlyInA[side], onlyInB[side], trials));
      if (stops(gaps, trials)) return gaps.some(({ low, high }) => low > 0 || high < 0);
    }
  });
  expect(verdicts.length / (4 * RUNS)).toBeLessThanOrEqual(0.05);
});

test.each([
  ['gentle', 12, false],
  ['steep', 2, true],
])('a %s curve crosses within its interval', (_, scale, sharesDice) => {
  const values = [0, 10, 20, 30, 40];
  const share = shareHolding(23, (random) => {
    const crossing = new Crossing(values);
    for (let trial = 0; trial < 100; trial++) {
      const shared = random();
      const wins = (value) =>
        (sharesDice ? shared : random()) < 1 / (1 + Math.exp((23 - value) / scale));
      crossing.add(values.map((value) => (wins(value) ? 1 : -1)));
    }
    return crossing.even;
  });
  expect(share).toBeGreaterThan(LEAST);
});

test('where the winner flips outright, the crossing may be anywhere in the step', () => {
  const [flips, never] = [new Crossing([0, 10, 20]), new Crossing([0, 10])];
  for (let trial = 0; trial < 500; trial++) {
    flips.add([-1, -1, 1]);
    never.add([1, 1]);
  }
  expect([flips.even, never.even]).toEqual([{ value: 15, low: 10, high: 20 }, undefined]);
});

test("where no trial differs, Tango's interval reaches z² ÷ (n + z²) either way", () => {
  const { low, high } = tango({ both: 20, first: 0, second: 0, neither: 20 });
  expect([-low, high]).toEqual(Array(2).fill(expect.closeTo(3.8415 / 43.8415, 4)));
});
