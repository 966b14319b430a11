import { battle, fire, place, tnOf, vessel, wreck } from './debris.fixture.ts';
import { touches } from './index.ts';

const ships = [vessel('hawk', [0, 0]), vessel('dove', [6, 8]), vessel('tramp', [3, 4])];
const tnThrough = (at, fields, options) =>
  tnOf(
    battle(ships, options)
      .after(...place('ice', at, fields))
      .when(...fire('hawk', 'dove', 20)),
  ).total;

describe('debris 2: a field is a disc of radius 0.5 Span, edge included', () => {
  test.each([
    ['a tangent to a slanting line', [3.4, 3.7], 12],
    ['a thousandth beyond that', [3.401, 3.7], 14],
    ['the edge on the target', [6.3, 8.4], 12],
    ['a thousandth beyond the target', [6.3, 8.401], 14],
    ['a thousandth behind the firer', [-0.3, -0.401], 14],
  ])('%s', (_, at, tn) => {
    expect(tnThrough(at)).toBe(tn);
  });

  test('the option "radius" changes it, and a field\'s own radius comes first', () => {
    expect(tnThrough([3.8, 3.4], {}, { radius: 1 })).toBe(12);
    expect(tnThrough([3.8, 3.4], { radius: 0.999 }, { radius: 1 })).toBe(14);
  });

  test('a tangent is exact on the longest line', () => {
    const line = { from: [-600_000, -800_000], to: [600_000, 800_000] };
    expect(touches(line, { at: [0.7, 0.1], radius: 0.5 })).toBe(true);
    expect(touches(line, { at: [0.7, 0.1], radius: 0.499 })).toBe(false);
  });
});

describe('debris 3: an attack whose line touches a field takes TN−2', () => {
  const throughTwo = (options) =>
    tnOf(
      battle(ships, options)
        .after(...wreck('tramp'))
        .after(...place('ice', [1.5, 2]))
        .after(...place('dust', [-9, 2]))
        .when(...fire('hawk', 'dove', 20)),
    ).modifiers;
  const through = (field, amount) => ({
    rule: 'debris',
    amount,
    reason: `through ${field}`,
    clause: '3',
  });

  test('once, however many fields it touches', () => {
    expect(throughTwo()).toEqual([through('the wreck of tramp', -2)]);
  });

  test('the options "stack" and "penalty" change that', () => {
    expect(throughTwo({ stack: true, penalty: 3 })).toEqual([
      through('the wreck of tramp', -3),
      through('ice', -3),
    ]);
  });

  test('a vessel that is whole is in the way of nothing', () => {
    expect(tnOf(battle(ships).when(...fire('hawk', 'dove', 20))).total).toBe(14);
  });

  test.each([
    ['firer', [-0.2, 0]],
    ['target', [6, 8.2]],
  ])('the line touches a field that the %s is inside', (_, at) => {
    expect(tnThrough(at)).toBe(12);
  });

  test('a line of no length touches a field that it is inside', () => {
    const point = { from: [1, 1], to: [1, 1] };
    expect(touches(point, { at: [1, 1.5], radius: 0.5 })).toBe(true);
    expect(touches(point, { at: [1, 1.6], radius: 0.5 })).toBe(false);
  });
});
