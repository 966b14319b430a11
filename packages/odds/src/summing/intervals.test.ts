import { newcombe, ratio, student, studentT, wilson } from './intervals.ts';

const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

// Newcombe, Statistics in Medicine 17 (1998), pages 857 to 872.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [29, 29, 0.883, 1],
])("Wilson's interval for %i of %i is as published", (hits, trials, low, high) => {
  expect(wilson(hits, trials)).toEqual({ p: hits / trials, ...near(low, high) });
});

test("Wilson's interval ends at exactly 0 and 1", () => {
  expect([wilson(0, 7).low, wilson(7, 7).high]).toEqual([0, 1]);
});

// The same volume, pages 2635 to 2650, method 10.
test.each([
  [36, 12, 2, 0, 0.0569, 0.3404],
  [20, 12, 2, 16, 0.0562, 0.3292],
  [35, 14, 0, 1, 0.1461, 0.4175],
  [2, 97, 1, 0, 0.8721, 0.9854],
  [0, 30, 0, 0, 0.8395, 1],
  [54, 0, 0, 0, -0.0664, 0.0664],
  [30, 0, 0, 24, -0.0358, 0.0358],
])(
  'the paired interval for %i, %i, %i, %i is as published',
  (both, first, second, neither, low, high) => {
    expect(newcombe({ both, first, second, neither })).toMatchObject(near(low, high));
  },
);

test.each([
  [3, 3.182],
  [5, 2.571],
  [9, 2.262],
  [30, 2.042],
  [1e6, 1.96],
])("Student's t for %i degrees of freedom is within 0.2% of the tables", (freedom, t) => {
  expect(Math.abs(studentT(freedom) / t - 1)).toBeLessThan(0.002);
});

const histogram = (...rows) => new Map(rows.map(([value, weight]) => [value, BigInt(weight)]));

test("a mean's interval is t standard errors either way", () => {
  // Five each of −2 and 4 have a variance of 10, so a standard error of 1.
  const { mean, low, high } = student(histogram([-2, 5], [4, 5]));
  expect([mean, low, high]).toEqual([1, expect.closeTo(-1.262, 3), expect.closeTo(3.262, 3)]);
});

test("a mean's interval stays within what was seen", () => {
  expect(student(histogram([0, 999], [10, 1])).low).toBe(0);
  expect(student(histogram([3, 1]))).toEqual({ mean: 3, low: 3, high: 3 });
});

test('a quotient is the nearest double, even of numbers too large to be doubles', () => {
  const vast = 7n ** 500n;
  expect([ratio(11n * vast, 24n * vast), ratio(-vast, 3n * vast), ratio(0n, vast)]).toEqual([
    11 / 24,
    -1 / 3,
    0,
  ]);
});
