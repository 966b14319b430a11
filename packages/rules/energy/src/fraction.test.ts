import { Fraction } from './fraction.ts';

const { of } = Fraction;

test.each([
  [4, '4', '4'],
  [3.5, '7/2', '3.5'],
  ['0.125', '1/8', '0.125'],
  ['4/6', '2/3', '2/3'],
  ['10/3', '10/3', '3 1/3'],
  [-1.5, '-3/2', '-1.5'],
])('%s is logged as %s and shown as %s', (figure, logged, shown) => {
  expect([of(figure).toFraction(), of(figure).toString()]).toEqual([logged, shown]);
});

test('sums are exact where binary numbers are not', () => {
  expect(of(0.1).add(0.2).toFraction()).toBe('3/10');
  expect(of('1/3').mul(3).sub(1).toFraction()).toBe('0');
});

test.each([
  ['1/3', [true, true, false, false, false]],
  [0.5, [false, true, true, true, false]],
  ['2/3', [false, false, false, true, true]],
])('%s is compared with a half', (figure, expected) => {
  const tests = ['lt', 'lte', 'equals', 'gte', 'gt'];
  expect(tests.map((name) => of(figure)[name]('1/2'))).toEqual(expected);
});

test.each([
  ['7/2', 3, 4],
  [3, 3, 3],
  [-0.5, -1, 0],
])('%s rounds down to %d and up to %d', (figure, down, up) => {
  expect([of(figure).floor().valueOf(), of(figure).ceil().valueOf()]).toEqual([down, up]);
});
