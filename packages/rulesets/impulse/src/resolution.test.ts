import { DamageDealt, InternalDamage } from 'enfilade/combat';
import * as fc from 'fast-check';
import { atOx, battle, frail, sevens } from './impulse.fixture.ts';
import { DefencesStruck, envelop, ShotJudged } from './index.ts';

const bare = { shields: [0, 0, 0, 0, 0, 0] };
const fromWren = (weapons, more) => atOx(weapons, { ship: 'wren', ...more });
const fives = (count) => Array(count).fill(5);
const landed = (then) =>
  then
    .eventsOf(DefencesStruck)
    .map(({ ship, source, cause }) =>
      source ? `${source.ship} ${source.weapon}` : `${cause} ${ship}`,
    );

describe('impulse 6: the order of resolution', () => {
  test('every hit roll is made before any damage, under the scanners of that moment', () => {
    const { report } = battle({ ox: { ...bare, scanner: [0, 90] } })
      .after('fire', atOx(['beam']))
      .after('fire', { ship: 'ox', target: 'kite', weapons: ['beam'] })
      .when('advance', {}, { hit: [6, 1], chart: [12, 7] });
    expect([report.ships.ox.scanner, report.ships.kite.shields[0]]).toEqual([[90], 30 - 5]);
  });

  test('the shift is that of the resolution, not of the order', () => {
    battle()
      .after('fire', atOx(['bolt']))
      .after('ew', { ship: 'ox', ecm: 1 })
      .when('advance', {}, { hit: [4] })
      .thenTells(
        "kite's bolt at ox, range 4, hit number 4, rolls 4 with a shift of 1 (net ECM of 1): a miss.",
      );
  });

  test('PPDs already pulsing roll first, oldest first, and then the weapons as declared', () => {
    const shots = battle()
      .after('fire', fromWren(['ppd']))
      .after('advance', {}, { hit: [12] })
      .after('fire', atOx(['ppd']))
      .after('advance', {}, { hit: [12, 12] })
      .after('fire', atOx(['tube']))
      .after('fire', { ship: 'ox', target: 'kite', weapons: ['ppd', 'bolt'] })
      .when('advance', {}, { hit: [12, 11, 6, 10, 5] })
      .eventsOf(ShotJudged);
    expect(shots.map(({ ship, weapon, roll }) => `${ship} ${weapon} ${roll}`)).toEqual([
      'wren ppd 12',
      'kite ppd 11',
      'kite tube 6',
      'ox ppd 10',
      'ox bolt 5',
    ]);
  });

  test('damage is pulses, direct volleys, enveloping hellbores and then feedback', () => {
    const then = battle({ wren: { at: '2124' } })
      .after('fire', fromWren(['tube'], { mode: 'overload' }))
      .after('fire', atOx(['bore', 'bolt', 'ppd']))
      .when('advance', {}, { hit: [1, 2, 1, 2] });
    expect(landed(then)).toEqual([
      'kite ppd',
      'kite ppd',
      'kite ppd',
      'wren tube',
      'kite bolt',
      'enveloping ox',
      'feedback wren',
    ]);
  });

  test('a volley takes its place from its earliest weapon, hit or miss', () => {
    const then = battle()
      .after('fire', atOx(['bolt']))
      .after('fire', fromWren(['bolt']))
      .after('fire', atOx(['tube']))
      .when('advance', {}, { hit: [6, 1, 1] });
    expect(landed(then)).toEqual(['kite tube', 'wren bolt']);
  });

  test('so does an enveloping hit', () => {
    const then = battle()
      .after('fire', atOx(['bore']))
      .after('fire', { ship: 'ox', target: 'kite', weapons: ['bore'] })
      .after('fire', atOx(['auger']))
      .when('advance', {}, { hit: [12, 2, 2] });
    expect(landed(then)).toEqual(['enveloping ox', 'enveloping kite']);
  });
});

describe('impulse 7: volleys', () => {
  // Row 5 starts with a once-only right-warp, so that system counts the volleys.
  const volleys = ({ report }) => report.ships.ox.lost['right-warp'];

  test('the shield takes what it can, then armor does for good, and the rest is internal', () => {
    const then = battle({ ox: { shields: [5, 9, 9, 9, 9, 9], armor: 4 } })
      .after('fire', atOx(['bolt', 'tube']))
      .when('advance', {}, { hit: [1, 1], chart: sevens(3) });
    const { shields, armor, lost } = then.report.ships.ox;
    expect([shields, armor, lost]).toEqual([[0, 9, 9, 9, 9, 9], 0, { cargo: 3 }]);
    expect(then.eventsOf(InternalDamage).map(({ source }) => source.weapon)).toEqual(['tube']);
  });

  test.each([
    ['one shield is one volley', '2021', 1],
    ['two shields are two', '2422', 2],
  ])('from two firers, %s', (_, at, count) => {
    const then = battle({ ox: bare, wren: { at } })
      .after('fire', atOx(['bolt']))
      .after('fire', fromWren(['bolt']))
      .when('advance', {}, { hit: [1, 1], chart: fives(8) });
    expect(volleys(then)).toBe(count);
  });

  test('nothing more lands on a unit once it is destroyed', () => {
    const { ox } = battle({ ox: { ...frail, shields: [0, 9, 9, 9, 9, 9] } })
      .after('fire', atOx(['bolt']))
      .after('fire', fromWren(['bolt']))
      .when('advance', {}, { hit: [1, 1], chart: [7] }).report.ships;
    expect([ox.destroyed, ox.shields]).toEqual([true, [0, 9, 9, 9, 9, 9]]);
  });

  test('a shuttle loses armor and then hull, and is destroyed at 0', () => {
    const { gig } = battle({ gig: { hull: 6, armor: 2 } })
      .after('fire', atOx(['tube'], { target: 'gig' }))
      .when('advance', {}, { hit: [1] }).report.ships;
    expect([gig.armor, gig.hull, gig.destroyed, gig.lost]).toEqual([0, 0, true, {}]);
  });
});

describe('impulse 9: damage', () => {
  const ox = { shields: [9, 2, 9, 9, 9, 9], armor: 1 };
  const after = (order, count) => {
    const then = battle({ ox }).when('damage', { ship: 'ox', ...order }, { chart: sevens(count) });
    const { shields, armor, lost } = then.report.ships.ox;
    return [shields[1], armor, lost];
  };

  test('on a shield it meets that shield and the armor', () => {
    expect(after({ amount: 5, shield: 2 }, 2)).toEqual([0, 0, { cargo: 2 }]);
  });

  test('without a shield it is all internal', () => {
    expect(after({ amount: 5 }, 5)).toEqual([2, 1, { cargo: 5 }]);
  });

  test("on a shuttle it comes off the hull, as any rule's damage-dealt does", () => {
    const then = battle().when('damage', { ship: 'gig', amount: 5 });
    then.thenEventsOf(DamageDealt, { ship: 'gig', amount: 5 });
    expect(then.report.ships.gig.hull).toBe(15);
  });

  test('on a destroyed unit it is moot', () => {
    battle({ gig: { hull: 0 } })
      .when('damage', { ship: 'gig', amount: 5 })
      .thenMoot('gig is destroyed.');
  });
});

describe('impulse weapons: feedback', () => {
  const own = (weapon, at, roll, kite) =>
    battle({ kite: { at, facing: 'B', ...kite } })
      .after('fire', atOx([weapon], { mode: 'overload', shield: 1 }))
      .when('advance', {}, { hit: [roll] }).report.ships.kite.shields;

  test('a disruptor at range 0 strikes its own shield 1 for 2', () => {
    expect(own('bolt', '2024', 1)).toEqual([28, 30, 30, 30, 30, 30]);
    expect(own('bolt', '2023', 1)).toEqual([30, 30, 30, 30, 30, 30]);
  });

  test('a photon at true range 0 or 1 strikes the shield toward the target for 4', () => {
    expect(own('tube', '2024', 1)).toEqual([26, 30, 30, 30, 30, 30]);
    expect(own('tube', '2023', 1, { scanner: [3] })).toEqual([30, 30, 26, 30, 30, 30]);
    expect(own('tube', '2022', 1)).toEqual([30, 30, 30, 30, 30, 30]);
  });

  test('a miss has none', () => {
    expect(own('tube', '2023', 6, { scanner: [3] })).toEqual([30, 30, 30, 30, 30, 30]);
  });

  test('each is a volley of its own, from that direction', () => {
    const weapons = [
      { id: 'one', type: 'disruptor' },
      { id: 'two', type: 'disruptor' },
      { id: 'tail', type: 'phaser-1', arcs: ['RA'] },
      { id: 'nose', type: 'phaser-1', arcs: ['FA'] },
    ];
    const { kite } = battle({ kite: { ...bare, at: '2024', weapons } })
      .after('fire', atOx(['one', 'two'], { mode: 'overload', shield: 4 }))
      .when('advance', {}, { hit: [1, 1], chart: [5, 4, 5, 7] }).report.ships;
    expect(kite.lost).toEqual({ 'right-warp': 2, phaser: 1, cargo: 1 });
    expect([kite.weapons.nose, kite.weapons.tail]).toEqual([
      { destroyed: true },
      { destroyed: false },
    ]);
  });
});

describe('impulse weapons: enveloping', () => {
  test.each([
    ['one weakest takes half, rounded up', [9, 8, 1, 7, 9, 9], 15, [1, 2, 8, 2, 1, 1]],
    ['two take a third each, to the nearest', [2, 9, 9, 2, 9, 5], 13, [4, 1, 1, 4, 1, 2]],
    ['a half rounds up', [0, 0, 0, 5, 5, 5], 10, [3, 3, 3, 1, 0, 0]],
    ['while points last', [9, 0, 0, 0, 0, 0], 4, [0, 1, 1, 1, 1, 0]],
    ['six equal go round from shield 1', [7, 7, 7, 7, 7, 7], 20, [4, 4, 3, 3, 3, 3]],
  ])('%s', (_, shields, total, shares) => {
    expect(envelop(shields, total)).toEqual(shares);
  });

  test('the shares add up to the total', () => {
    const shields = fc.array(fc.nat(3), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(shields, fc.nat(99), (strengths, total) => {
        const shares = envelop(strengths, total);
        expect(shares.reduce((sum, share) => sum + share)).toBe(total);
        expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      }),
      { seed: 3 },
    );
  });

  test('hellbores from all firers add up, and what passes the armor is one hit', () => {
    // 30 points: 15 on shield 4, and 3 on each of the others.
    const then = battle({ ox: { shields: [9, 9, 9, 1, 9, 2], armor: 5 } })
      .after('fire', atOx(['bore']))
      .after('fire', fromWren(['bore']))
      .when('advance', {}, { hit: [9, 9], chart: sevens(10) });
    then.thenEventsOf(InternalDamage, { ship: 'ox', amount: 14 + 1 - 5 });
    expect(then.report.ships.ox.shields).toEqual([6, 6, 6, 0, 6, 0]);
  });

  test('the weakest shield is found after the direct volleys', () => {
    const { report } = battle({ ox: { shields: [30, 30, 28, 30, 30, 30] } })
      .after('fire', atOx(['bore', 'bolt']))
      .when('advance', {}, { hit: [9, 1] });
    expect(report.ships.ox.shields).toEqual([30 - 4 - 8, 28, 26, 29, 29, 29]);
  });

  test('a shuttle takes it all', () => {
    const { report } = battle()
      .after('fire', atOx(['bore'], { target: 'gig' }))
      .when('advance', {}, { hit: [8] });
    expect(report.ships.gig.hull).toBe(20 - 13);
  });
});
