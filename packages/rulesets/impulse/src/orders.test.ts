import { Clock, previewAttack, TurnEnded } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { atOx, battle, sevens, shipsWith } from './impulse.fixture.ts';
import { impulse, ImpulseVessels, ShotJudged } from './index.ts';

const start = (changes) => createBattle({ rules: [impulse], seed: 's', ships: shipsWith(changes) });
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
    [
      { gig: { systems: { bridge: 1 } } },
      'ships[3].systems: A unit of size class 6 has hull points and no chart. Leave it out.',
    ],
    [
      { gig: { shields: [1, 0, 0, 0, 0, 0] } },
      'ships[3].shields: A unit of size class 6 has hull points and no shields. Leave them out.',
    ],
  ])('a mistake fails at load: %j', (changes, message) => {
    expect(() => start(changes)).toThrow(new Error(message));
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

  test('is refused once anyone has ordered fire, without saying who', () => {
    battle()
      .after('fire', atOx(['beam']))
      .when('move', { ship: 'gig', facing: 'B' })
      .thenRefused(
        'impulse',
        'No unit may move once fire has been ordered in an impulse (impulse 2). Give moves first, or advance.',
      );
  });

  test('is allowed in the next impulse, even while a PPD pulses', () => {
    const { report } = battle()
      .after('fire', atOx(['ppd']))
      .after('advance', {}, { hit: [2] })
      .when('move', { ship: 'ox', facing: 'B' });
    expect(report.ships.ox.facing).toBe('B');
  });
});

describe('impulse 3 and 4: arcs', () => {
  const kite = (facing, more) => ({
    kite: { facing, weapons: [{ id: 'beam', type: 'phaser-1', arcs: ['FA'] }], ...more },
  });

  test('a target on the edge is in arc', () => {
    expect(battle(kite('C')).when('fire', atOx(['beam'])).outcome.status).toBe('done');
  });

  test('a target out of arc is refused', () => {
    battle(kite('B'))
      .when('fire', atOx(['beam']))
      .thenRefused('impulse', "ox is out of the arc of kite's beam, which is FA (impulse 3).");
  });

  test('in the same hex every arc bears', () => {
    const { report } = battle(kite('A', { at: '2024' }))
      .after('fire', atOx(['beam'], { shield: 5 }))
      .when('advance', {}, { hit: [1] });
    expect(report.ships.ox.shields).toEqual([30, 30, 30, 30, 21, 30]);
  });
});

describe('impulse 4: shields', () => {
  const struck = (changes, more) =>
    battle(changes)
      .after('fire', atOx(['bolt'], more))
      .when('advance', {}, { hit: [1] })
      .eventsOf(ShotJudged)[0].shield;
  const onBoundary = (one, six) => ({
    kite: { at: '1923' },
    ox: { shields: [one, 30, 30, 30, 30, six] },
  });

  test('the one struck faces the firer', () => {
    expect([...'ABCDEF'].map((facing) => struck({ ox: { facing } }))).toEqual([1, 6, 5, 4, 3, 2]);
  });

  test('on a boundary it is the stronger, and the lower number on a tie', () => {
    expect([struck(onBoundary(9, 10)), struck(onBoundary(9, 9))]).toEqual([6, 1]);
  });

  test('on a boundary the order may name either', () => {
    expect(struck(onBoundary(9, 10), { shield: 1 })).toBe(1);
  });

  test('the stronger is judged when the resolution starts', () => {
    const { report } = battle(onBoundary(20, 19))
      .after('fire', atOx(['bolt', 'tube']))
      .after('damage', { ship: 'ox', amount: 2, shield: 1 })
      .when('advance', {}, { hit: [1, 1] });
    expect(report.ships.ox.shields).toEqual([18, 30, 30, 30, 30, 19 - 4 - 8]);
  });

  test('an order may not name a shield that faces away', () => {
    battle(onBoundary(9, 9))
      .when('fire', atOx(['bolt'], { shield: 2 }))
      .thenRefused(
        'impulse',
        "ox's shield 2 does not face kite (impulse 4). Name 1 or 6, or leave it out.",
      );
  });

  test('in the same hex it must name one, unless the target has none', () => {
    battle({ kite: { at: '2024' } })
      .when('fire', atOx(['beam']))
      .thenRefused(
        'impulse',
        'kite and ox are in one hex, so the order must name the "shield" that it strikes (impulse 4).',
      );
    const { report } = battle({ kite: { at: '2025' } })
      .after('fire', atOx(['beam'], { target: 'gig' }))
      .when('advance', {}, { hit: [1] });
    expect(report.ships.gig.hull).toBe(20 - 9);
  });
});

describe('impulse 5: fire', () => {
  const again = (first, wait) =>
    battle()
      .after('advance', { impulses: first - 1 })
      .after('fire', atOx(['bolt']))
      .after('advance', { impulses: wait }, { hit: [6] })
      .when('fire', atOx(['bolt']));
  const notUntil = (impulse) =>
    `kite's bolt fires once a turn, and never within 8 impulses of its last shot (impulse 5). It is ready on turn 2, impulse ${impulse}.`;

  test('a weapon fires once a turn', () => {
    again(2, 30).thenRefused('impulse', notUntil(1));
    expect(again(2, 31).outcome.status).toBe('done');
  });

  test('after impulse 29 it waits for impulse 5', () => {
    again(29, 7).thenRefused('impulse', notUntil(5));
    expect(again(29, 8).outcome.status).toBe('done');
  });

  test('a weapon cannot be ordered twice in one impulse, or in one order', () => {
    battle()
      .after('fire', atOx(['bolt']))
      .when('fire', atOx(['bolt'], { target: 'gig' }))
      .thenRefused('impulse', notUntil(1));
    battle()
      .when('fire', atOx(['bolt', 'bolt']))
      .thenRefused('impulse', "kite's bolt is named twice, and fires once (impulse 5).");
  });

  test('a unit cannot fire at itself', () => {
    battle()
      .when('fire', atOx(['beam'], { target: 'kite' }))
      .thenRefused('impulse', 'kite cannot fire at itself. Name another target.');
  });

  test('an order is sealed until the impulse ends', () => {
    const live = start();
    const red = live.side('red');
    const before = red.save();
    live.side('blue').send('fire', atOx(['beam']));
    expect(red.save()).toBe(before);

    red.send('fire', { ship: 'ox', target: 'kite', weapons: ['bolt'] });
    live.send('advance');
    expect(Array.from(red.walk(), ({ entry }) => entry.data.ship)).toEqual([
      'ox',
      'kite',
      undefined,
    ]);
    expect(red.state.slices).toEqual(live.state.slices);
  });

  test.each(['advance', 'damage', 'set'])("%s is the referee's", (order) => {
    const data = { advance: {}, damage: { ship: 'ox', amount: 1 }, set: { ship: 'ox', armor: 1 } };
    expect(start().side('red').sendRaw(order, data[order]).status).toBe('refused');
  });

  test('a weapon or a ship destroyed in that impulse still fires', () => {
    const weapons = [{ id: 'tube', type: 'photon' }];
    const { report } = battle({ ox: { systems: {}, weapons, shields: [0, 0, 0, 0, 0, 0] } })
      .after('fire', atOx(['bolt']))
      .after('fire', { ship: 'ox', target: 'kite', weapons: ['tube'] })
      .when('advance', {}, { hit: [1, 1], chart: [11, 7] });
    expect([report.ships.ox.destroyed, report.ships.kite.shields[0]]).toEqual([true, 30 - 8]);
  });

  test('so does one that a damage order destroys after its order is given', () => {
    const { report } = battle({ kite: { systems: {} } })
      .after('fire', atOx(['tube', 'ppd']))
      .after('damage', { ship: 'kite', amount: 10 }, { chart: sevens(10) })
      .when('advance', {}, { hit: [1, 2] });
    expect([report.ships.kite.destroyed, report.ships.ox.shields[0]]).toEqual([true, 30 - 8 - 4]);
  });

  test('a weapon destroyed before its order is past firing', () => {
    battle({ kite: { weapons: [{ id: 'tube', type: 'photon' }] } })
      .after('damage', { ship: 'kite', amount: 1 }, { chart: [11] })
      .when('fire', atOx(['tube']))
      .thenMoot("kite's tube is destroyed.");
  });
});

describe('impulse 8: range', () => {
  const shot = (weapon, scanner, roll, more) =>
    battle({ kite: { scanner: [scanner] } })
      .after('fire', atOx([weapon], more))
      .when('advance', {}, { hit: [roll] });

  test("effective range picks a beam's column", () => {
    shot('beam', 5, 2).thenTells(
      "kite's beam at ox, range 9 (true range 4, +5 scanner), rolls 2: 2 damage.",
      "2 damage from kite's beam strikes ox: shield 1 takes 2 (28 left).",
    );
  });

  test('it picks the hit number, while true range picks the damage and allows the shot', () => {
    const damage = (roll) =>
      shot('bolt', 12, roll, { mode: 'overload' }).eventsOf(ShotJudged)[0].damage?.total;
    expect([damage(3), damage(4)]).toEqual([8, undefined]);
  });

  test("past the table's end the roll is made and scores nothing", () => {
    shot('tube', 27, 1).thenTells(
      "kite's tube at ox, range 31 (true range 4, +27 scanner), past the end of its table, rolls 1: a miss.",
    );
    shot('beam', 72, 1).thenTells(
      "kite's beam at ox, range 76 (true range 4, +72 scanner), rolls 1: no damage.",
    );
  });

  test("maxRange shortens a weapon's true range, and never lengthens it", () => {
    const fired = (type, maxRange, at) =>
      battle({ kite: { weapons: [{ id: 'gun', type, maxRange }] }, ox: { at } }).when(
        'fire',
        atOx(['gun']),
      );
    fired('disruptor', 3, '2024').thenRefused(
      'impulse',
      "ox is 4 hexes away, and kite's gun fires from 1 to 3 in standard mode (impulse 8).",
    );
    fired('phaser-3', 30, '2036').thenRefused(
      'impulse',
      "ox is 16 hexes away, and kite's gun fires from 0 to 15 (impulse 8).",
    );
  });

  test('a preview gives the range, the shift and the hit number', () => {
    const live = start({ kite: { scanner: [1] } });
    live.send('ew', { ship: 'ox', ecm: 4 });
    const [{ reckonings }] = previewAttack(live, 'fire', atOx(['tube'])).result;
    expect(reckonings.map(({ point, total }) => [point, total])).toEqual([
      ['effective-range', 5],
      ['shift', 2],
      ['hit-number', 3],
    ]);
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
