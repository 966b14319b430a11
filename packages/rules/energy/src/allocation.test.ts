import { energy } from './index.ts';
import { armed, atOx, battle, expenses, kite, shipsWith, systems, TURN } from './energy.fixture.ts';

const boxes = (changes) => ({ systems: { ...systems, ...changes } });
const bare = (left) => ({ systems: { bridge: 1, 'excess-damage': 4, ...left } });

describe('energy 1: power', () => {
  test('the batteries give what the boxes cannot', () => {
    const then = battle({ speed: 20 }).when('allocate', kite({ speed: 20, ecm: 1 }));
    expect(then.report.ships.kite.batteries).toBe(1);
  });

  test('what is not spent is lost', () => {
    battle({ speed: 11 })
      .after('speed', kite({ to: 0 }))
      .after('advance', TURN)
      .when('allocate', kite({ reinforce: { 1: 23 } }))
      .thenRefused(
        'energy',
        "kite's allocation comes to 27: 4 for upkeep, 23 for shield 1 reinforcement. It has 26: 24 from its boxes and 2 in its batteries (energy 3). Spend 1 less.",
      );
  });

  test('empty batteries are destroyed first', () => {
    const drained = battle({ systems: { apr: 4, battery: 3 } }).after('ew', kite({ ecm: 1 }));
    const after = (amount) =>
      drained.when('damage', kite({ amount }), { chart: Array(amount).fill(7) });
    expect([1, 2].map((amount) => after(amount).report.ships.kite.batteries)).toEqual([2, 1]);
  });

  test('a shuttle, and a ship built with no source of power, need no energy', () => {
    for (const unit of [bare({}), { sizeClass: 6, hull: 6 }]) {
      const then = battle(unit).when('fire', atOx(['torp'], { mode: 'overload' }));
      expect(then.report.ships.kite).not.toHaveProperty('capacitor');
      expect(battle(unit).when('allocate', kite()).outcome.status).toBe('refused');
    }
  });
});

describe('energy 2: upkeep', () => {
  test.each([
    [1, '11'],
    [2, '13/2'],
    [3, '4'],
    [4, '5/2'],
    [5, '2'],
  ])('size class %i pays %s', (sizeClass, cost) => {
    expect(expenses(battle({ sizeClass }).when('advance', {}))[0]).toBe(`upkeep: ${cost}`);
  });

  const dark = battle({ speed: 3, ...bare({ 'left-warp': 3, battery: 5 }) });
  const cannot = (act) =>
    `kite cannot ${act} in this turn: its boxes give 3, and its upkeep is 4 (energy 2). It needs warp, impulse or apr boxes repaired before a later turn.`;

  test('a ship that cannot pay keeps its shields, stops and cannot turn', () => {
    const { report } = dark.after('steer', kite({ turn: 'left' })).when('advance', TURN);
    expect(report.ships.kite).toMatchObject({ speed: 0, at: '5050', facing: 'D', batteries: 5 });
    expect(report.ships.kite.shields).toEqual([20, 20, 20, 20, 20, 20]);
  });

  test('its fire and its spending are refused', () => {
    dark.when('fire', atOx(['fore'])).thenRefused('energy', cannot('fire'));
    dark.when('speed', kite({ to: 1 })).thenRefused('energy', cannot('spend energy'));
    dark.when('ew', kite({ ecm: 1 })).thenRefused('energy', cannot('spend energy'));
  });

  test('it loses its loads', () => {
    dark
      .after('advance', TURN)
      .after('set', kite({ systems: { 'left-warp': 9 } }))
      .when('fire', atOx(['torp']))
      .thenRefused(
        'energy',
        "kite's torp is not armed yet: it has had 1 of its 2 payments (energy 7). Pay for it at the next allocation.",
      );
  });
});

describe('energy 3: allocate', () => {
  test('it is given once, and "speed" is short for it', () => {
    battle()
      .after('speed', kite({ to: 5 }))
      .when('allocate', kite())
      .thenRefused(
        'energy',
        'kite has allocated already, by "allocate" or "speed", and does so once a turn (energy 3). Its next allocation is on impulse 1 of turn 2.',
      );
  });

  test('it is given on impulse 1', () => {
    battle()
      .after('advance', {})
      .when('allocate', kite())
      .thenRefused(
        'energy',
        "Energy is allocated on impulse 1, and this is impulse 2 (energy 3). kite's next allocation is in turn 2.",
      );
  });

  test('its part in warp is within the warp boxes', () => {
    battle({ speed: 20 })
      .when('allocate', kite({ speed: 20, arm: { torp: 'standard' } }))
      .thenRefused(
        'energy',
        "kite's allocation needs 21 in warp: 19 for speed 20, 2 for torp. Its warp boxes give 20 (energy 3). Spend 1 less on those.",
      );
  });

  test('a unit built with no warp boxes arms its photons from any box', () => {
    const then = battle(bare({ apr: 10 })).when('allocate', kite({ arm: { torp: 'overload' } }));
    expect(expenses(then)).toEqual(['upkeep: 4', 'torp (overload): 6', 'speed 0: 0']);
  });

  test('the limits of speed and of EW still hold', () => {
    const refuser = (fields) => battle().when('allocate', kite(fields)).outcome.rule;
    expect([{ speed: 11 }, { ecm: 4, eccm: 3 }].map(refuser)).toEqual([
      'movement',
      'electronic-warfare',
    ]);
  });

  test('a weapon that the ship lacks is a mistake', () => {
    battle()
      .when('allocate', kite({ arm: { trop: 'standard' } }))
      .thenInvalid('allocate.arm.trop: kite has no weapon "trop". Did you mean "torp"?');
  });
});

describe('energy 4: defaults', () => {
  const cold = [energy.with({ status: 'cold' })];

  test('speed, then each heavy weapon that can be paid in full, then the capacitor', () => {
    const ship = { speed: 16, ...armed({ fist: 'web-fist', bore: 'hellbore', big: 'phaser-4' }) };
    const then = battle(ship, cold).when('allocate', kite());
    expect(expenses(then)).toEqual(['upkeep: 4', 'speed 16: 16', 'bore: 3', 'the capacitor: 1']);
    then.thenTells(
      'kite spends its power of 24: 4 for upkeep, 16 for speed 16, 3 for bore, 1 for the capacitor; nothing is left over.',
      "kite's fist is not armed: it was passed over, as it needs 5 power, with 4 left.",
      "kite's bore is not armed yet: it has had 1 of its 2 payments.",
    );
  });

  test('the batteries come last', () => {
    const drained = battle({ speed: 17, weapons: [] })
      .after('ew', kite({ ecm: 2 }))
      .after('advance', TURN);
    expect(drained.when('allocate', kite({ ecm: 2 })).report.ships.kite.batteries).toBe(1);
  });

  test('speed is cut to what can be paid, and never draws on the batteries', () => {
    const { report } = battle({ speed: 20 })
      .after('allocate', kite({ ecm: 5 }))
      .when('advance', {});
    expect(report.ships.kite).toMatchObject({ speed: 15, batteries: 2, ecm: 5 });
  });

  test('what the order names gets no default, even at 0', () => {
    const order = kite({ speed: 0, phasers: 0, arm: { torp: 'none' } });
    const then = battle({ speed: 9 }, cold).when('allocate', order);
    expect(expenses(then)).toEqual(['upkeep: 4', 'speed 0: 0']);
  });

  test.each([
    ['fire', atOx(['fore'])],
    ['ew', kite()],
  ])('the first %s fixes them', (order, data) => {
    battle()
      .after(order, data)
      .when('speed', kite({ to: 1 }))
      .thenRefused(
        'energy',
        'kite took the defaults with its first fire, launch, ew or other use of energy (energy 4). Its next allocation is on impulse 1 of turn 2.',
      );
  });

  test('a ship that is added later in the turn gets them', () => {
    const late = { ...shipsWith()[0], id: 'late', at: '1010', speed: 21 };
    const added = battle().after('advance', {}).after('add', late);
    const { report } = added.when('fire', { ship: 'late', target: 'ox', weapons: ['fore'] });
    expect(report.ships.late.speed).toBe(20);
  });
});

describe('energy 5: movement', () => {
  test('thirds are kept exactly', () => {
    const ship = {
      moveCost: '1/3',
      speed: 20,
      weapons: [],
      ...bare({ 'left-warp': 10, battery: 1 }),
    };
    // Each turn is 4 + 6 1/3 against 10, so three of them empty the battery and no more.
    const turn = (given) => given.after('speed', kite({ to: 19 })).after('advance', TURN);
    const third = turn(turn(battle(ship))).when('speed', kite({ to: 19 }));
    expect(third.report.ships.kite.batteries).toBe(0);
    turn(turn(battle(ship)))
      .when('speed', kite({ to: 20 }))
      .thenRefused(
        'energy',
        "kite's allocation comes to 10 2/3: 4 for upkeep, 6 2/3 for speed 20. It has 10 1/3: 10 from its boxes and 1/3 in its batteries (energy 3). Spend 1/3 less.",
      );
  });

  test('the hex past the warp limit costs 1, from impulse', () => {
    const ship = { moveCost: '1/2', speed: 31, ...boxes({ 'right-warp': 7 }) };
    const then = battle(ship).when('allocate', kite({ speed: 31, arm: { torp: 'standard' } }));
    expect(expenses(then)).toEqual(['upkeep: 4', 'speed 31: 16', 'torp: 2']);
  });

  const withTorp = (ship, speed) =>
    battle({ speed: 30, ...ship }).when('allocate', kite({ speed, arm: { torp: 'standard' } }));

  test.each([
    ['at 1 a hex, one is always from impulse', { ...boxes({ apr: 9 }) }, 19, '19'],
    ['and at more, where it saves', { moveCost: 1.5 }, 10, '29/2'],
    ['but not with no impulse box', { moveCost: 1.5, ...boxes({ impulse: 0 }) }, 10, '15'],
    ['nor at speed 0', { moveCost: 1.5 }, 0, '0'],
    ['at less, not while warp can pay', { moveCost: '2/3', ...boxes({ apr: 9 }) }, 27, '18'],
    ['but when the photons named need it', { moveCost: '2/3', ...boxes({ apr: 9 }) }, 28, '19'],
  ])('C2.111: %s', (_title, ship, speed, cost) => {
    expect(expenses(withTorp(ship, speed))[1]).toBe(`speed ${speed}: ${cost}`);
  });

  test('C2.111: at less than 1 a hex, a photon that is not named moves no hex to impulse', () => {
    const then = battle({ speed: 28, moveCost: '2/3', ...boxes({ apr: 9 }) }).when('advance', {});
    expect(expenses(then)).toEqual(['upkeep: 4', 'speed 28: 56/3']);
  });

  test('a ship built with no engine boxes moves free', () => {
    const { report } = battle({ speed: 30, ...bare({ apr: 4 }) }).when('advance', {});
    expect(report.ships.kite.speed).toBe(30);
  });
});

describe('energy 8: at the start', () => {
  test('capacitors are full, and each weapon owes only its last payment', () => {
    const then = battle(armed({ beam: 'phaser-1', tube: 'plasma' })).when('advance', {});
    expect([then.report.ships.kite.capacitor, expenses(then)[2]]).toEqual([1, 'tube: 4']);
  });

  test('cold starts both empty', () => {
    const then = battle(armed({ beam: 'phaser-1', tube: 'plasma' }), [
      energy.with({ status: 'cold' }),
    ]).when('allocate', kite({ phasers: 0 }));
    expect([then.report.ships.kite.capacitor, expenses(then)[2]]).toEqual([0, 'tube: 2']);
  });
});
