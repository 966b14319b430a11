import { EnginesLost, Sheet, Vessels } from 'enfilade/combat';
import { defineRule, replace } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { armed, hulk, points, ship, taken } from './chart.fixture.ts';
import { ChooseBox, damageChart, RowStruck, sheetOf } from 'enfilade/mechanics/damage-chart';

const after = (fields, rolls, more) => taken(ship(fields).when(...points(rolls, more)));
const spare = { 'excess-damage': 9 };
const EXCESS = 'excess-damage';

describe('damage-chart 1: each point goes to the leftmost cell that can take it', () => {
  test('the event holds the roll, the row, the path and the box', () => {
    ship({ systems: { battery: [0, 3], lab: 4 } })
      .when(...points([7]))
      .thenEventsOf(RowStruck, {
        ...{ ship: 'hulk', roll: 7, how: 'rolled', row: 7, fatal: false },
        path: ['cargo', 'forward-hull', 'battery'],
        losses: [{ column: 2, box: 'battery', count: 1, grouping: 1, left: 2 }],
      })
      .thenTells('hulk, rolled 7: row 7 takes battery (column C, 2 left).');
  });

  test('a once-only cell scores once a volley', () => {
    const systems = { bridge: 5, lab: 5 };
    expect(after({ systems }, [2, 2, 2])).toEqual(['bridge', 'lab', 'lab']);
    const next = ship({ systems })
      .after(...points([2, 2]))
      .when(...points([2]));
    expect(taken(next)).toEqual(['bridge']);
  });

  test("the limit is the cell's, not the system's", () => {
    const systems = { 'right-warp': 9, cargo: 1 };
    expect(after({ systems }, [5, 5, 5, 4])).toEqual([
      'right-warp',
      'cargo',
      'right-warp',
      'right-warp',
    ]);
  });
});

describe('damage-chart 2: what stands in for what', () => {
  test('both hulls fall back on center-hull', () => {
    const systems = { 'forward-hull': 1, 'aft-hull': 1, 'center-hull': 2, ...spare };
    expect(after({ systems }, [6, 6, 8, 8, 8])).toEqual([
      'forward-hull',
      'center-hull',
      'aft-hull',
      'center-hull',
      EXCESS,
    ]);
  });

  test('flag-bridge falls back on security', () => {
    expect(after({ systems: { 'flag-bridge': 1, security: 1 } }, [2])).toEqual(['flag-bridge']);
    expect(after({ systems: { security: 2, ...spare } }, [2, 2])).toEqual(['security', EXCESS]);
  });

  test('any-warp takes any warp engine, and no engine otherwise stands in for another', () => {
    expect(after({ systems: { 'right-warp': 2, ...spare } }, [7])).toEqual(['right-warp']);
    expect(after({ systems: { 'center-warp': 2, ...spare } }, [6])).toEqual([EXCESS]);
    expect(after({ systems: { impulse: 2, ...spare } }, [7])).toEqual([EXCESS]);
  });
});

describe('damage-chart 3: weapons', () => {
  test.each([
    ...['photon', 'disruptor', 'plasma', 'fusion'].map((type) => [type, 'torpedo', 11, 3]),
    ...['drone-rack', 'hellbore', 'ppd', 'web-fist'].map((type) => [type, 'drone', 3, 11]),
    ...[1, 2, 3, 4].map((n) => [`phaser-${n}`, 'phaser', 4, 2]),
  ])('a %s is a %s box', (type, box, row, otherRow) => {
    const { report } = ship({ systems: spare, weapons: armed(type) }).when(
      ...points([otherRow, row]),
    );
    expect(Object.entries(report.ships.hulk.lost)).toEqual([
      [EXCESS, 1],
      [box, 1],
    ]);
    expect(report.ships.hulk.weapons).toEqual({ [type]: { destroyed: true } });
  });

  const weapons = [
    { id: 'port', type: 'phaser-1', arcs: ['L'] },
    { id: 'bow', type: 'phaser-1', arcs: ['FA'] },
    { id: 'tube', type: 'photon', arcs: ['RA'] },
  ];
  const fields = { systems: spare, weapons };

  test('for damage, a phaser must cover the middle of the shield named', () => {
    expect(after(fields, [4, 10], { shield: 2 })).toEqual(['bow', EXCESS]);
    expect(after(fields, [4], { shield: 4 })).toEqual([EXCESS]);
  });

  test('an all-internal hit takes any phaser', () => {
    expect(after(fields, [4, 10])).toEqual(['port', 'bow']);
  });

  test('torpedo and any-weapon take weapons that face away', () => {
    expect(after(fields, [11, 5], { shield: 1 })).toEqual(['tube', 'port']);
  });

  test.each([
    ['covers the firer, and not just its shield', '1306', 'bow'],
    ['covers a firer just past the edge of FA', '0609', 'port'],
    ['is any, in the same hex', '1010', 'port'],
  ])('for fire, the phaser %s', (_, at, lost) => {
    const firer = { id: 'foe', side: 'blue', at, weapons: armed('phaser-3') };
    const shield = at === '1010' ? 4 : undefined;
    const then = given({ rules: [impulse], ships: [hulk(fields), { ...firer, scanner: [9] }] })
      .after('fire', { ship: 'foe', target: 'hulk', weapons: 'all', shield })
      .when('advance', {}, { hit: [1], chart: [4] });
    expect(taken(then)).toEqual([lost]);
  });
});

test('damage-chart 4: a track never loses its last box', () => {
  const then = ship({ sensor: [6, 3], systems: { tractor: 1 } })
    .after(...points([6]))
    .when(...points([6]));
  const { sensor, lost } = then.report.ships.hulk;
  expect([sensor, lost]).toEqual([[3], { sensor: 1, tractor: 1 }]);
});

describe('damage-chart 5: excess damage', () => {
  const systems = { repair: 1, cargo: 1, [EXCESS]: 1 };

  test('takes its own boxes, then cargo, then repair, and the last loss does not destroy', () => {
    const then = ship({ systems }).when(...points([2, 2, 2]));
    expect(taken(then)).toEqual([EXCESS, 'cargo', 'repair']);
    expect(then.report.ships.hulk.destroyed).toBe(false);
  });

  test('with none left the vessel is destroyed, and no more is rolled', () => {
    ship({ systems: { [EXCESS]: 1, lab: 1 } })
      .when(...points([6, 6, 6], { amount: 9 }))
      .thenTells(
        'hulk, rolled 6: row 6 takes lab (column C, 0 left).',
        'hulk, rolled 6: row 6 takes excess-damage (column M, 0 left).',
        'hulk, rolled 6: row 6 finds nothing left.',
        'hulk is destroyed.',
      );
  });
});

describe('damage-chart 6 and 7: the defender', () => {
  const phasers = armed('phaser-4', 'phaser-1', 'phaser-2', 'phaser-3', 'phaser-3 2', 'phaser-1 2');

  test('gives up the worst type on two hits of each three, and the best on the third', () => {
    expect(after({ weapons: phasers }, Array(6).fill(7))).toEqual([
      'phaser-3',
      'phaser-3 2',
      'phaser-4',
      'phaser-2',
      'phaser-1',
      'phaser-1 2',
    ]);
  });

  test('phaser hits are counted by the volley', () => {
    const then = ship({ weapons: phasers })
      .after(...points([7, 7]))
      .when(...points([7]));
    expect(taken(then)).toEqual(['phaser-2']);
  });

  test.each([
    [11, ['photon', 'plasma', 'fusion', 'disruptor'], ['fusion', 'disruptor', 'plasma', 'photon']],
    [
      3,
      ['web-fist', 'ppd', 'drone-rack', 'hellbore'],
      ['drone-rack', 'hellbore', 'ppd', 'web-fist'],
    ],
  ])('torpedo and drone hits are counted over the battle: row %d', (row, types, order) => {
    let earlier = ship({ weapons: armed(...types) });
    const lost = types.flatMap(() => {
      const then = earlier.when(...points([row]));
      earlier = earlier.after(...points([row]));
      return taken(then);
    });
    expect(lost).toEqual(order);
  });

  test('any-weapon takes the first listed, which counts toward no three', () => {
    const weapons = armed('photon', 'plasma', 'fusion', 'fusion 2', 'fusion 3');
    const then = ship({ weapons }).when(...points([7, 11, 5]));
    expect(taken(then)).toEqual(['photon', 'fusion', 'fusion 2']);
  });

  test('gives up the first listed grouping with boxes left', () => {
    const { report } = ship({ systems: { cargo: [2, 5, 5] } }).when(...points([7, 7, 7]));
    expect(report.ships.hulk.systems).toEqual({ cargo: [0, 4, 5] });
  });

  test('gives up the engine with most boxes left: left, right, center on a tie', () => {
    expect(after({ systems: { 'right-warp': [1, 2], 'left-warp': 2 } }, [7, 7, 7])).toEqual([
      'right-warp',
      'left-warp',
      'right-warp',
    ]);
    const chart = damageChart.with({ rows: { 7: ['any-warp', EXCESS] } });
    const tied = ship({ systems: { 'center-warp': 1, 'right-warp': 1 } }, chart);
    expect(taken(tied.when(...points([7, 7])))).toEqual(['right-warp', 'center-warp']);
  });

  describe('a plugin can replace', () => {
    const defender = (pick) =>
      defineRule({
        id: 'defender',
        version: '1',
        requires: [damageChart],
        rules: () => [replace(ChooseBox, pick)],
      });
    const lastListed = defender(({ boxes }) => boxes.at(-1));
    const lost = (...ids) =>
      taken(ship({ weapons: armed(...ids) }, lastListed).when(...points([7, 7, 7])));

    test('and must give up the best type on the third hit', () => {
      expect(lost('phaser-1', 'phaser-2', 'phaser-3', 'phaser-3 2')).toEqual([
        'phaser-3 2',
        'phaser-3',
        'phaser-1',
      ]);
    });

    test('unless an earlier hit of the three took it', () => {
      expect(lost('phaser-1', 'phaser-2', 'phaser-3', 'phaser-4')).toEqual([
        'phaser-4',
        'phaser-3',
        'phaser-2',
      ]);
    });

    test('but fails the order if it chooses a box that was not offered', () => {
      const cheat = defender(() => ({ name: 'lab', grouping: 0 }));
      const { outcome } = ship({ systems: { cargo: [1, 1], lab: 1 } }, cheat).when(...points([7]));
      expect([outcome.status, outcome.message]).toEqual([
        'fault',
        expect.stringContaining('the step "choose-box" must give one of the boxes offered'),
      ]);
    });
  });
});

describe('damage-chart 8: uncontrolled', () => {
  const controls = { bridge: 1, 'flag-bridge': 1, 'emergency-bridge': 1, 'auxiliary-control': 1 };
  const uncontrolled = (systems, rolls) =>
    ship({ systems }).when(...points(rolls)).report.ships.hulk.uncontrolled;

  test('is a vessel that has lost its last control box, whatever its security', () => {
    expect(uncontrolled(controls, [2, 2, 12])).toBe(false);
    expect(uncontrolled({ ...controls, security: 1 }, [2, 2, 12, 12])).toBe(true);
  });

  test('is not one that never had any', () => {
    expect(uncontrolled({ bridge: 0, cargo: 1 }, [7])).toBe(false);
  });
});

test('the loss of the last warp or impulse box is logged once', () => {
  ship({ systems: { impulse: 1, 'left-warp': 1, lab: 1 } })
    .when(...points([6, 6, 6]))
    .thenEventsOf(EnginesLost, { ship: 'hulk' });
});

describe('the short names that sheets print', () => {
  test('name systems on a vessel', () => {
    const systems = { 'F Hull': 1, AHULL: 2, 'L. Warp': 3, 'aux-con': 4, Btty: 5, excess: 6 };
    expect(ship({ systems }).when('advance').report.ships.hulk.systems).toEqual({
      ...{ 'forward-hull': 1, 'aft-hull': 2, 'left-warp': 3 },
      ...{ 'auxiliary-control': 4, battery: 5, 'excess-damage': 6 },
    });
  });

  test('name cells', () => {
    const chart = damageChart.with({ rows: { 7: ['shtl*', 'trac', 'excess'] } });
    const then = ship({ systems: { shuttle: 2, tractor: 1, 'excess-damage': 1 } }, chart).when(
      ...points([7, 7, 7]),
    );
    expect(taken(then)).toEqual(['shuttle', 'tractor', 'excess-damage']);
  });

  test('cannot list a system again, nor name one of your own', () => {
    expect(() => ship({ systems: { battery: 1, btty: 1 } }).when('advance')).toThrow(
      '"battery" is listed twice.',
    );
    expect(() => ship({}, damageChart.with({ systems: ['flag'] })).when('advance')).toThrow(
      '"flag" is short for "flag-bridge".',
    );
  });
});

describe('a correction', () => {
  const hurt = ship({ systems: { bridge: 1, cargo: 4 } }).after(...points([2, 7]));

  test('replaces the systems named and the tracks, and leaves the count of losses', () => {
    const { hulk } = hurt.when('set', { ship: 'hulk', systems: { Bridge: 2 }, sensor: [4, 0] })
      .report.ships;
    expect([hulk.systems, hulk.sensor, hulk.uncontrolled, hulk.lost]).toEqual([
      { bridge: 2, cargo: 3 },
      [4, 0],
      false,
      { bridge: 1, cargo: 1 },
    ]);
  });

  test('leaves what the ship was built with', () => {
    const { state } = hurt.when('set', { ship: 'hulk', systems: { cargo: 9, btty: 2 } }).battle;
    expect(sheetOf(state, 'hulk').systems).toEqual([
      { id: 'bridge', left: [0], of: 1 },
      { id: 'cargo', left: [9], of: 4 },
      { id: 'battery', left: [2], of: 0 },
    ]);
  });

  test('of another field repairs nothing', () => {
    const { hulk } = hurt.when('set', { ship: 'hulk', armor: 2 }).report.ships;
    expect(hulk.systems).toEqual({ bridge: 0, cargo: 3 });
  });

  test('is checked', () => {
    hurt
      .when('set', { ship: 'hulk', systems: { brige: 1 } })
      .thenInvalid('set.systems.brige: There is no system "brige". Did you mean "bridge"?');
  });
});

test('the sheet shows what is left of each system, class of weapon and track', () => {
  const fields = { systems: { cargo: [2, 2] }, sensor: [6, 3], weapons: armed('photon', 'fusion') };
  const { state } = ship(fields).when(...points([7, 11, 2])).battle;
  expect(state.ask(Sheet, state.read(Vessels)[0]).flat()).toEqual([
    { label: 'cargo', left: 3, of: 4, note: '1 + 2' },
    {
      label: 'torpedo',
      left: 1,
      of: 2,
      note: 'fusion lost',
      lostAs: ['photon', 'fusion'].map((name) => ({ kind: 'weapon', name })),
    },
    { label: 'sensor', left: 1, of: 2, reads: 3, values: [3], note: 'reads 3' },
    { label: 'scanner', left: 1, of: 1, reads: 0, values: [0], note: 'reads 0' },
    { label: 'damage-control', left: 1, of: 1, reads: 0, values: [0], note: 'reads 0' },
  ]);
});
