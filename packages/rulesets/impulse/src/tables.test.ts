import { createBattle } from 'enfilade/engine';
import { given } from 'enfilade/testing';
import { atOx, battle, shipsWith } from './impulse.fixture.ts';
import { hexAt, impulse, readBeam, ShotJudged, STANDARD_WEAPONS } from './index.ts';

/** `3-5: x, 6: y` as a value for each range. */
function byRange(printed) {
  return printed.split(',').flatMap((column) => {
    const [band, value] = column.trim().split(': ');
    const [from, to = from] = band.split('-').map(Number);
    return Array.from({ length: to - from + 1 }, (_, at) => [from + at, value]);
  });
}

/** Each band, and the damage for dice 1 to 6. */
const BEAMS = {
  'phaser-1': `0: 9 8 7 6 5 4, 1: 8 7 5 4 4 4, 2: 7 6 5 4 4 3,
    3: 6 5 4 4 4 3, 4: 5 5 4 4 3 2, 5: 5 4 4 3 3 2,
    6-8: 4 3 3 2 1 0, 9-15: 3 2 1 0 0 0, 16-25: 2 1 0 0 0 0,
    26-50: 1 1 0 0 0 0, 51-75: 1 0 0 0 0 0`,
  'phaser-2': `0: 6 6 6 5 5 5, 1: 5 5 4 4 4 3, 2: 5 4 4 4 3 3,
    3: 4 4 4 3 3 3, 4-8: 3 2 1 1 0 0, 9-15: 2 1 1 0 0 0,
    16-30: 1 1 0 0 0 0, 31-50: 1 0 0 0 0 0`,
  'phaser-3': `0: 4 4 4 4 4 3, 1: 4 4 4 4 3 3, 2: 4 4 4 3 2 1,
    3: 3 2 1 0 0 0, 4-8: 1 1 0 0 0 0, 9-15: 1 0 0 0 0 0`,
  'phaser-4': `0-3: 20 20 20 20 15 15, 4-5: 20 20 15 15 12 10, 6: 20 15 12 11 10 9,
    7: 15 12 11 10 9 8, 8: 12 11 10 9 8 7, 9: 10 9 8 8 7 6,
    10: 8 8 7 6 5 5, 11-13: 6 6 5 4 3 3, 14-17: 5 4 4 3 2 1,
    18-25: 4 3 2 1 0 0, 26-40: 3 2 1 0 0 0, 41-70: 2 1 0 0 0 0,
    71-100: 1 0 0 0 0 0`,
  fusion: `0: 13 11 10 9 8 8, 1: 8 8 7 6 5 4, 2: 6 5 4 3 3 2,
    3-10: 4 3 2 1 1 0, 11-15: 3 2 1 1 0 0, 16-24: 2 1 0 0 0 0`,
};

test.each(Object.entries(BEAMS))('impulse weapons: the %s table', (type, printed) => {
  const columns = byRange(printed);
  const read = (range) =>
    [1, 2, 3, 4, 5, 6].map((die) => readBeam(STANDARD_WEAPONS[type], range, die).damage).join(' ');
  expect(columns.map(([range]) => [range, read(range)])).toEqual(columns);
  expect(read(columns.length)).toBe('0 0 0 0 0 0');
});

test('impulse weapons: a shift raises the die to 6, and then moves a column for each point', () => {
  const shifted = [0, 1, 2, 3, 9].map((shift) =>
    readBeam(STANDARD_WEAPONS['phaser-1'], 3, 5, shift),
  );
  expect(shifted).toEqual([
    { die: 5, column: 3, damage: 4 },
    { die: 6, column: 3, damage: 3 },
    { die: 6, column: 4, damage: 2 },
    { die: 6, column: 5, damage: 2 },
    { die: 6, column: 11, damage: 0 },
  ]);
});

/** Each band of true range at which a mode may fire, with its hit number and its damage. */
const HIT_OR_MISS = [
  ['bolt', undefined, 1, '1: 5 5, 2: 5 4, 3-4: 4 4, 5-15: 4 3, 16-22: 3 2, 23-30: 2 2, 31-40: 2 1'],
  ['bolt', 'overload', 1, '0: 6 10, 1: 5 10, 2: 5 8, 3-4: 4 8, 5-8: 4 6'],
  ['tube', 'standard', 1, '2: 5 8, 3-4: 4 8, 5-8: 3 8, 9-12: 2 8, 13-30: 1 8'],
  ['tube', 'overload', 1, '0-1: 6 16, 2: 5 16, 3-4: 4 16, 5-8: 3 16'],
  ['tube', 'proximity', 1, '9-12: 4 4, 13-30: 3 4'],
  [
    'bore',
    undefined,
    2,
    '1: 11 20, 2: 10 17, 3-4: 9 15, 5-8: 8 13, 9-15: 7 10, 16-22: 6 8, 23-40: 5 4',
  ],
  ['bore', 'direct', 2, '1: 11 10, 2: 10 8, 3-4: 9 7, 5-8: 8 6, 9-15: 7 5, 16-22: 6 4, 23-40: 5 2'],
  [
    'ppd',
    undefined,
    2,
    '4-10: 9 4+1+1, 11-15: 8 3+1+1, 16-20: 7 2+1+1, 21-25: 6 1+1+1, 26-30: 5 1+1+0, 31-40: 4 1+0+0',
  ],
  ['fist', undefined, 1, '1-10: 4 10, 11-20: 3 8, 21-30: 2 6'],
];

test.each(HIT_OR_MISS)('impulse weapons: %s in mode %s, on %dd6', (weapon, mode, dice, printed) => {
  const live = createBattle({ rules: [impulse], seed: 'tables', ships: shipsWith() });
  const found = Array.from({ length: 42 }, (_, range) => range).flatMap((range) => {
    live.send('set', { ship: 'ox', at: hexAt(20, 20 + range) });
    if (live.send('fire', atOx([weapon], { mode, shield: 1 })).status === 'refused') return [];
    const { events, command } = live.send('advance', {}, { rolls: { hit: [dice] } });
    expect(command.rolls[0].dice).toBe(`${dice}d6`);
    live.undo();
    live.undo();
    const { hitNumber, damage, splash = [] } = events.find(ShotJudged.is).data;
    return [[range, `${hitNumber.total} ${[damage.total, ...splash].join('+')}`]];
  });
  expect(found).toEqual(byRange(printed));
});

describe('impulse weapons: modes', () => {
  test('a mode applies to those of the weapons that have it', () => {
    const shots = battle()
      .after('fire', atOx(['bolt', 'fist'], { mode: 'Overload' }))
      .when('advance', {}, { hit: [1, 1] })
      .eventsOf(ShotJudged);
    expect(shots.map(({ damage }) => damage.total)).toEqual([8, 10]);
  });

  test.each([
    [['fist'], 'standard', 'Leave it out.'],
    [['beam', 'fist'], 'standard', 'Choose from phaser-1, phaser-2, phaser-3.'],
    [['bolt'], 'overlord', 'Did you mean "overload"?'],
    [
      'all',
      'proximity',
      "ox is 4 hexes away, and kite's tube fires from 9 to 30 in proximity mode (impulse 8).",
    ],
  ])('it is refused if none has it: %j, %s', (weapons, mode, wayOut) => {
    battle()
      .when('fire', atOx(weapons, { mode }))
      .thenRefused(
        'impulse',
        `None of the weapons that would fire has the mode "${mode}". ${wayOut}`,
      );
  });

  const phasers = {
    weapons: [4, 1, 2, 3].map((mark) => ({ id: `p${mark}`, type: `phaser-${mark}` })),
  };

  test.each([
    ['phaser-4', [20, 5, 3, 1]],
    ['phaser-1', [5, 5, 3, 1]],
    ['phaser-2', [3, 3, 3, 1]],
    ['ph-3', [1, 1, 1, 1]],
  ])('E2.25: each phaser that is at least a %s fires as one', (mode, damage) => {
    const shots = battle({ kite: phasers })
      .after('fire', atOx('all', { mode }))
      .when('advance', {}, { hit: [1, 1, 1, 1] })
      .eventsOf(ShotJudged);
    expect(shots.map(({ damage }) => damage.total)).toEqual(damage);
  });

  test("E2.25: at low power it has that type's range", () => {
    battle({ kite: { at: '2008' } })
      .when('fire', atOx(['beam'], { mode: 'phaser-3' }))
      .thenRefused(
        'impulse',
        "ox is 16 hexes away, and kite's beam fires from 0 to 15 in phaser-3 mode (impulse 8).",
      );
  });

  test('losing the one weapon that had it does not refuse the others', () => {
    const weapons = [
      { id: 'bolt', type: 'disruptor', destroyed: true },
      { id: 'beam', type: 'phaser-1' },
    ];
    const { report } = battle({ kite: { weapons } })
      .after('fire', atOx(['bolt', 'beam'], { mode: 'overload' }))
      .when('advance', {}, { hit: [1] });
    expect(report.ships.ox.shields[0]).toBe(30 - 5);
  });

  test.each(['plasma', 'drone-rack'])('fire refuses a %s, and names damage', (type) => {
    battle({ kite: { weapons: [{ id: 'rail', type }] } })
      .when('fire', atOx(['rail']))
      .thenRefused(
        'impulse',
        `kite's rail launches seeking weapons, which the players fly. When one strikes, give it as a "damage" order (impulse 9).`,
      );
  });
});

describe('the option "weapons"', () => {
  const harpoon = {
    kind: 'hit-or-miss',
    box: 'torpedo',
    worth: 25,
    dice: '1d10',
    bands: [2, 6],
    hit: [9, 7],
    modes: [{ range: [0, 6], damage: [12, 9] }],
  };
  const armedWith = (type, table) => ({
    rules: [impulse.with({ weapons: { [type]: table } })],
    ships: shipsWith({ kite: { weapons: [{ id: 'gun', type }] } }),
  });

  test.each(['Heavy Harpoon', 'photon', 'constructor'])('adds or replaces a type: %s', (type) => {
    const { report } = given(armedWith(type, harpoon))
      .after('fire', atOx(['gun']))
      .when('advance', {}, { hit: [7] });
    expect(report.ships.ox.shields[0]).toBe(30 - 9);
  });

  test('takes the standard tables as they are exported', () => {
    const { report } = battle({}, [impulse.with({ weapons: STANDARD_WEAPONS })])
      .after('fire', atOx(['tube']))
      .when('advance', {}, { hit: [4] });
    expect(report.ships.ox.shields[0]).toBe(30 - 8);
  });

  test.each([
    [{ kind: 'ray' }, 'kind: Give a table whose "kind" is beam, hit-or-miss or seeking.'],
    [{ bands: [6, 6] }, 'bands: These must rise. Give the longest range of each band.'],
    [{ hit: [9] }, 'hit: Give a figure for each of the 2 bands.'],
    [{ dice: 'ten' }, 'dice: Write dice as "1d6" or "2d6".'],
    [
      { modes: [{ range: [0, 7], damage: [1, 1] }] },
      "modes[0].range: Give [least, greatest], within the last band's 6.",
    ],
    [
      { modes: [{ range: [0, 6], damage: [1] }] },
      'modes[0].damage: Give a figure for each of the 2 bands that this mode reaches.',
    ],
    [
      { modes: [...harpoon.modes, ...harpoon.modes] },
      'modes[1].name: Give each mode a name of its own. Only the first may do without.',
    ],
  ])('a malformed table fails at load: %j', (change, message) => {
    expect(() => createBattle(armedWith('harpoon', { ...harpoon, ...change }))).toThrow(
      new Error(`rules[0].impulse.weapons.harpoon.${message}`),
    );
  });
});
