import { Clock, TurnEnded } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { atOx, battle, shipsWith, start } from './impulse.fixture.ts';
import { impulse, ImpulseVessels } from './index.ts';

const clockOf = ({ battle }) => battle.state.ask(Clock, undefined)[0].label;

describe('impulse: fields', () => {
  test('have their defaults', () => {
    const { state } = createBattle({ rules: [impulse], ships: [{ id: 'a', side: 'b', at: 712 }] });
    expect(state.read(ImpulseVessels)).toEqual([
      {
        ...{ id: 'a', side: 'b', destroyed: false, weapons: [], at: '0712', facing: 'A' },
        ...{ sizeClass: 3, shields: [0, 0, 0, 0, 0, 0], armor: 0 },
        sensor: [6, 6, 5, 3, 1, 0],
        scanner: [0, 0, 1, 3, 5, 9],
        damageControl: [4, 4, 2, 2, 2, 0],
      },
    ]);
  });

  test('are read however they are spelt', () => {
    const weapons = [{ id: 'w', type: 'Web_Fist', arcs: ['fa', 'L '] }];
    const [kite] = start({ kite: { at: '712', facing: 'c', weapons } }).state.read(ImpulseVessels);
    expect([kite.at, kite.facing, kite.weapons]).toEqual([
      '0712',
      'C',
      [{ id: 'w', type: 'web-fist', arcs: ['FA', 'L'], destroyed: false }],
    ]);
  });

  const weaponOf = (weapon) =>
    start({ kite: { weapons: [{ id: 'w', type: 'add', ...weapon }] } }).state.read(
      ImpulseVessels,
    )[0].weapons[0];

  test.each([
    ['FA+L', ['FA', 'L']],
    [
      ['lp + rp', 180],
      ['LP', 'RP', '180'],
    ],
    ['150°–210°', ['150-210']],
    [360, ['360']],
  ])('the arcs %j are %j', (arcs, read) => {
    expect(weaponOf({ arcs }).arcs).toEqual(read);
  });

  test.each([
    [['FA', 'LQ'], 'arcs[1]: There is no arc "LQ". Give one of RF,'],
    ['FA+', 'arcs: There is no arc "". Give one of RF,'],
    ['300-400', 'arcs: There is no arc "300-400". Give one of RF,'],
    [45, 'arcs: There is no arc "45". Give one of RF,'],
    [true, 'arcs: Give one of RF,'],
  ])('the arcs %j fail at load, with no guess', (arcs, message) => {
    expect(() => weaponOf({ arcs })).toThrow(message);
  });

  test("a weapon's type may be its short name", () => {
    const types = ['ph-1', 'PH-2', 'ph 3', 'ph-4', 'Disr', 'phot'].map(
      (type) => weaponOf({ type }).type,
    );
    expect(types).toEqual(['phaser-1', 'phaser-2', 'phaser-3', 'phaser-4', 'disruptor', 'photon']);
  });

  test.each(['phaser-g', 'phaser-5', 'phaser', 'ppc'])(
    '%s is not taken for another weapon',
    (type) => {
      expect(() => weaponOf({ type })).toThrow(`There is no weapon type "${type}". Choose from`);
    },
  );

  test('an add is the worst drone box, and fire refuses it', () => {
    const weapons = [
      { id: 'rack', type: 'drone-rack' },
      { id: 'add', type: 'add' },
    ];
    const armed = battle({ kite: { weapons } });
    const { report } = armed.when('damage', { ship: 'kite', amount: 1 }, { chart: [3] });
    expect(report.ships.kite.weapons).toEqual({
      rack: { destroyed: false },
      add: { destroyed: true },
    });
    armed
      .when('fire', atOx(['add']))
      .thenRefused(
        'impulse',
        `kite's add is an anti-drone rack, which the players roll for. When it hits, give that as a "damage" order (impulse 9).`,
      );
  });

  const HEX = 'Give a hex as its column and row, two digits each, as in "0712".';
  test.each([
    [{ kite: { at: '7,12' } }, `ships[0].at: ${HEX}`],
    [{ kite: { at: 10_000 } }, `ships[0].at: ${HEX}`],
    [{ kite: { at: [7, 12] } }, `ships[0].at: ${HEX}`],
    [
      { kite: { shields: [9, 9] } },
      'ships[0].shields: Give six numbers, for shields 1 to 6, as in [20, 16, 12, 12, 12, 16].',
    ],
    [
      { kite: { weapons: [{ id: 'w', type: 'disrupter' }] } },
      `ships[0].weapons[0].type: There is no weapon type "disrupter". Did you mean "disruptor"? To add one, give its table in impulse's option "weapons".`,
    ],
    [
      { kite: { hull: 9 } },
      'ships[0].hull: A unit of size class 3 has a damage chart and no "hull" points. Give hull boxes under "systems", or make it size class 6 or 7.',
    ],
    [
      { gig: { hull: undefined } },
      'ships[3].hull: A unit of size class 6 has hull points. Give them, as in "hull: 6".',
    ],
  ])('a mistake fails at load: %j', (changes, message) => {
    expect(() => start(changes)).toThrow(new Error(message));
  });

  test('size classes 6 and 7 have hull points instead of any shields and systems', () => {
    const { gig } = battle({ gig: { shields: [9, 9, 9, 9, 9, 9], systems: { cargo: 9 } } }).when(
      'damage',
      { ship: 'gig', amount: 5, shield: 1 },
    ).report.ships;
    expect([gig.hull, gig.shields, gig.lost, gig.systems]).toEqual([
      15,
      [0, 0, 0, 0, 0, 0],
      {},
      undefined,
    ]);
  });

  test('it cannot be loaded with span', () => {
    expect(() => createBattle({ rules: [impulse, span], ships: shipsWith() })).toThrow(
      'cannot be loaded together: a battle has one ruleset.',
    );
  });
});

describe('impulse 1: the clock', () => {
  test('play starts on turn 1, impulse 1, and advance ends the impulse', () => {
    expect(clockOf({ battle: start() })).toBe('Turn 1, impulse 1');
    expect(clockOf(battle().when('advance'))).toBe('Turn 1, impulse 2');
  });

  test('a turn has 32 impulses', () => {
    const then = battle().when('advance', { impulses: 65 });
    then.thenEventsOf(TurnEnded, { turn: 1, called: 'Turn' }, { turn: 2, called: 'Turn' });
    expect(clockOf(then)).toBe('Turn 3, impulse 2');
  });

  test('one order ends at most 100 turns', () => {
    battle()
      .when('advance', { impulses: 3201 })
      .thenInvalid('advance.impulses: This is 3201, and must be at most 3200.');
  });
});

describe('impulse 2: move', () => {
  test.each([
    [{ to: 101 }, ['0101', 'D']],
    [{ facing: 'B' }, ['2020', 'B']],
    [{ to: '4040', facing: 'f' }, ['4040', 'F']],
  ])('places a unit: %j', (order, placed) => {
    const { kite } = battle().when('move', { ship: 'kite', ...order }).report.ships;
    expect([kite.at, kite.facing]).toEqual(placed);
  });

  test.each(['kite', 'wren'])('is refused to %s once its own side has ordered fire', (ship) => {
    battle()
      .after('fire', atOx(['beam']))
      .when('move', { ship, facing: 'B' })
      .thenRefused(
        'impulse',
        `${ship} may not move once blue has ordered fire in an impulse (impulse 2). Give moves first, or advance.`,
      );
  });

  test('sealed fire resolves from where the units stand when the impulse ends', () => {
    const { report } = battle()
      .after('fire', atOx(['bolt']))
      .after('move', { ship: 'ox', to: '2026', facing: 'D' })
      .when('advance', {}, { hit: [1] });
    expect(report.ships.ox.shields).toEqual([30, 30, 30, 27, 30, 30]);
  });

  test.each([
    ['tube', 2],
    ['ppd', 4],
  ])('a %s that no longer reaches holds its fire, and is not spent', (weapon, least) => {
    const dodged = battle()
      .after('fire', atOx([weapon]))
      .after('move', { ship: 'ox', to: '2021' });
    const how = weapon === 'tube' ? '30 in standard mode' : '40';
    dodged
      .when('advance', { impulses: 2 })
      .thenTells(
        `kite's ${weapon} holds its fire: ox is 1 hex away, and kite's ${weapon} fires from ${least} to ${how} (impulse 8).`,
      );
    const again = dodged
      .after('advance')
      .after('move', { ship: 'ox', to: '2024' })
      .when('fire', atOx([weapon]));
    expect(again.outcome.status).toBe('done');
  });

  test('is allowed in the next impulse, even while a PPD pulses', () => {
    const { report } = battle()
      .after('fire', atOx(['ppd']))
      .after('advance', {}, { hit: [2] })
      .when('move', { ship: 'ox', facing: 'B' });
    expect(report.ships.ox.facing).toBe('B');
  });
});

describe('impulse 10: set', () => {
  test('replaces a hex, shields and weapons', () => {
    const { ox } = battle().when('set', {
      ship: 'ox',
      at: 909,
      shields: [1, 2, 3, 4, 5, 6],
      weapons: [{ id: 'new', type: 'Fusion' }],
    }).report.ships;
    expect([ox.at, ox.facing, ox.shields, ox.weapons]).toEqual([
      '0909',
      'A',
      [1, 2, 3, 4, 5, 6],
      { new: { destroyed: false } },
    ]);
  });

  test('can make a shuttle of a ship', () => {
    const { ox } = battle()
      .after('set', { ship: 'ox', sizeClass: 6, hull: 8 })
      .when('damage', { ship: 'ox', amount: 3, shield: 1 }).report.ships;
    expect([ox.hull, ox.lost]).toEqual([5, {}]);
  });

  test('is checked like the setup', () => {
    battle()
      .when('set', { ship: 'ox', weapons: [{ id: 'new', type: 'foton' }] })
      .thenInvalid(
        `set.weapons[0].type: There is no weapon type "foton". Did you mean "photon"? To add one, give its table in impulse's option "weapons".`,
      );
  });

  test('a sealed shot whose weapon it takes away is left out', () => {
    battle()
      .after('fire', atOx(['beam']))
      .after('set', { ship: 'kite', weapons: [] })
      .when('advance')
      .thenTells("Left out, kite's beam: The referee has replaced it.");
  });
});
