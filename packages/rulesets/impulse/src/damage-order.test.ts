import { battle } from './impulse.fixture.ts';

const weapons = [
  { id: 'fore', type: 'phaser-1', arcs: 'FA' },
  { id: 'aft', type: 'phaser-1', arcs: 'RA' },
];
const start = battle({ ox: { shields: [3, 3, 3, 3, 3, 3], armor: 1, weapons } });
const oxAfter = (order, chart) =>
  start.when('damage', { ship: 'ox', ...order }, { chart }).report.ships.ox;

describe('impulse 9: damage', () => {
  test('with internal it passes shields and armor, and the shield says which phasers bear', () => {
    const ox = oxAfter({ amount: 1, shield: 4, internal: true }, [4]);
    expect([ox.shields[3], ox.armor, ox.weapons]).toEqual([
      3,
      1,
      { fore: { destroyed: false }, aft: { destroyed: true } },
    ]);
  });

  test('hits meet the shield and the armor in turn, and are one volley', () => {
    const ox = oxAfter({ shield: 1, hits: [{ amount: 2 }, { amount: 3 }, { amount: 1 }] }, [5, 5]);
    expect([ox.shields[0], ox.armor, ox.lost]).toEqual([0, 0, { 'right-warp': 1, 'aft-hull': 1 }]);
  });

  test('hits with no shield are all internal', () => {
    const ox = oxAfter({ hits: [{ amount: 1 }, { amount: 1 }] }, [5, 5]);
    expect([ox.armor, ox.lost]).toEqual([1, { 'right-warp': 1, 'aft-hull': 1 }]);
  });

  const EITHER =
    'damage: Give either an "amount", or a list of "hits" as in [{ amount: 8 }, { amount: 4 }].';
  test.each([
    [{}, EITHER],
    [{ amount: 1, hits: [{ amount: 1 }] }, EITHER],
    [
      { hits: [{ amount: 10_000 }, { amount: 1 }] },
      'damage.hits: These may come to at most 10000. Give them in several orders.',
    ],
  ])('%j is a mistake', (order, message) => {
    start.when('damage', { ship: 'ox', ...order }).thenInvalid(message);
  });
});
