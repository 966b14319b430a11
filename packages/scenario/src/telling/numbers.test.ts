import { showDecimal, showPercent } from './numbers.ts';

test.each([
  [{}, ['0%', '<0.01%', '50.00%', '>99.99%', '100%']],
  [{ decimals: 0 }, ['0%', '<1%', '50%', '>99%', '100%']],
])('only a certainty shows as 0% or 100%, in the style %j', (style, shown) => {
  expect([0, 0.00001, 0.5, 0.99999, 1].map((p) => showPercent(p, style))).toEqual(shown);
});

test('a difference shows its sign', () => {
  const signed = { signed: true };
  expect([-1, 0, 0.125].map((p) => showPercent(p, signed))).toEqual(['−100%', '0%', '+12.50%']);
  expect([-0.25, 3.5].map((mean) => showDecimal(mean, signed))).toEqual(['−0.25', '+3.50']);
});
