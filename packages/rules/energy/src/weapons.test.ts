import { superAegis } from 'enfilade/rules/super-aegis';
import { impulse, ShotJudged, STANDARD_WEAPONS } from 'enfilade/rulesets/impulse';
import { armed, atOx, battle, energyIn, expenses, kite, start, TURN } from './energy.fixture.ts';
import { energy } from './index.ts';

const cold = [energy.with({ status: 'cold' })];

describe('energy 6: phasers', () => {
  const mixed = armed({ one: 'phaser-1', two: 'phaser-2', three: 'phaser-3', four: 'phaser-4' });

  test('the capacitor holds a shot for each, rounded up, and a shot draws when it resolves', () => {
    const fire = atOx(['two', 'three']);
    expect(battle(mixed).when('fire', fire).report.ships.kite.capacitor).toBe(5);
    const { report } = battle(mixed)
      .after('fire', fire)
      .when('advance', {}, { hit: [6, 6] });
    expect(report.ships.kite.capacitor).toBe(3.5);
  });

  test('E2.25: a shot at low power has the cost of that type, sealed or not', () => {
    const { report } = battle(mixed, cold)
      .after('allocate', kite({ phasers: 2.5 }))
      .after('fire', atOx(['one', 'two'], { mode: 'phaser-3' }))
      .after('fire', atOx(['four'], { mode: 'phaser-1' }))
      .when('advance', {}, { hit: [1, 1, 1] });
    expect([report.ships.kite.capacitor, report.ships.ox.shields[0]]).toEqual([0.5, 13]);
  });

  test('a shot that is held draws nothing', () => {
    const { report } = battle()
      .after('fire', atOx(['fore']))
      .after('remove', { ship: 'ox' })
      .when('advance', {});
    expect(report.ships.kite.capacitor).toBe(2);
  });

  test('charge is lost with a phaser', () => {
    const { report } = battle(mixed)
      .after('advance', {})
      .after('set', kite({ weapon: 'four', destroyed: true }))
      .when('set', kite({ weapon: 'four', destroyed: false }));
    expect(report.ships.kite.capacitor).toBe(3);
  });

  test('a shot is refused unless the charge covers it with the other sealed shots', () => {
    const charged = battle({}, cold).after('allocate', kite({ phasers: 1.5 }));
    const refusal =
      "kite's aft draws 1, and the capacitor has 1.5, of which its other shots take 1 (energy 6). Fire fewer phasers or at lower power, or charge it at the next allocation.";
    charged.when('fire', atOx(['fore', 'aft'])).thenRefused('energy', refusal);
    charged
      .after('fire', atOx(['fore']))
      .when('fire', atOx(['aft']))
      .thenRefused('energy', refusal);
  });

  test('"phasers" is refused past the room left', () => {
    battle()
      .when('allocate', kite({ phasers: 1 }))
      .thenRefused(
        'energy',
        'kite\'s capacitor holds 2 and has 2, so 1 more will not fit (energy 6). Give "phasers" at most 0, or leave it out.',
      );
  });
});

describe('energy 7: heavy weapons', () => {
  /** What a weapon costs in each turn, with these loads named. `undefined` leaves it to default. */
  function costs(type, modes, rules = cold) {
    const live = start(armed({ gun: type }), rules);
    return modes.map((mode) => {
      expect(live.send('allocate', kite(mode && { arm: { gun: mode } })).status).toBe('done');
      const paid = expenses({ battle: live }).find((each) => each.startsWith('gun'));
      live.send('advance', TURN);
      const [over, under = 1] = (paid?.split(': ')[1] ?? '0').split('/');
      return over / under;
    });
  }
  const _ = undefined;
  const part = (overload) => ({ overload });

  test.each([
    ['photon', [2, 2, 1, 1]],
    ['disruptor', [2, 2, 2, 2]],
    ['fusion', [2, 1, 1, 1]],
    ['hellbore', [3, 3, 3, 3]],
    ['ppd', [4, 4, 2, 2]],
    ['web-fist', [5, 5, 5, 5]],
    ['plasma', [2, 2, 4, 2]],
    ['drone-rack', [0, 0, 0, 0]],
  ])('an unfired %s pays %j', (type, expected) => {
    expect(costs(type, [_, _, _, _])).toEqual(expected);
  });

  test.each([
    [
      'an overload comes with the last payment, and is kept',
      'photon',
      [_, 'overload', _],
      [2, 6, 2],
    ],
    ['or on top of holding', 'photon', [_, _, 'overload', _], [2, 2, 5, 2]],
    ['E4.411: or with the first', 'photon', ['overload', _, _], [6, 2, 2]],
    ['E4.41: or in parts', 'photon', [part(1.5), part(1), _, 'overload'], [3.5, 3, 2, 3.5]],
    ['a part of 0 is no overload', 'photon', [_, part(0), part(0), part(0.5)], [2, 2, 1, 1.5]],
    ['FP1.221: delay leaves the last payment owed', 'plasma', [_, _, 'delay', _], [2, 2, 2, 4]],
    ['proximity is free', 'photon', ['proximity', _, 'standard'], [2, 2, 1]],
    ['a missed payment loses the load', 'photon', [_, _, 'none', _, _], [2, 2, 0, 2, 2]],
    ['what cannot be held loses its overload', 'disruptor', ['overload', _], [4, 2]],
  ])('%s', (_title, type, modes, expected) => {
    expect(costs(type, modes)).toEqual(expected);
  });

  test("a user's load with no perPoint is refused before the last payment", () => {
    const arming = { payments: [1, 1], loads: { overload: { extra: 3 } } };
    const lance = { ...STANDARD_WEAPONS.disruptor, arming };
    battle(armed({ gun: 'lance' }), [impulse.with({ weapons: { lance } }), ...cold])
      .when('allocate', kite({ arm: { gun: 'overload' } }))
      .thenRefused(
        'energy',
        'kite\'s gun takes its overload with the last of its 2 payments, and this is payment 1 (energy 7). Give "standard" in this turn.',
      );
  });

  const overloaded = battle().after('allocate', kite({ arm: { torp: 'overload' } }));

  test('a held overload changes only to none', () => {
    overloaded
      .after('advance', TURN)
      .when('allocate', kite({ arm: { torp: 'standard' } }))
      .thenRefused(
        'energy',
        'kite\'s torp holds its overload, which can only be kept or let go (energy 7). Give "overload" or "none".',
      );
  });

  test('a photon fires only in the mode that it is loaded for', () => {
    const overload = atOx(['torp'], { mode: 'overload' });
    const { report } = overloaded.after('fire', overload).when('advance', {}, { hit: [1] });
    expect(report.ships.ox.shields[0]).toBe(4);
    overloaded
      .when('fire', atOx(['torp'], { mode: 'standard' }))
      .thenRefused(
        'energy',
        'kite\'s torp is armed as overload, and fires only so (energy 7). Leave "mode" out.',
      );
    battle()
      .when('fire', overload)
      .thenRefused(
        'energy',
        'kite\'s torp is armed as standard, and fires only so (energy 7). Leave "mode" out.',
      );
  });

  test("with no mode, or another weapon's, each fires as it is loaded", () => {
    const ship = armed({ one: 'photon', two: 'photon', bolt: 'disruptor', beam: 'phaser-1' });
    const loaded = battle(ship)
      .after('set', { ship: 'ox', shields: [60, 60, 60, 60, 60, 60] })
      .after('allocate', kite({ arm: { one: 'overload', bolt: 'overload' } }));
    const damage = (more) =>
      loaded
        .after('fire', atOx('all', more))
        .when('advance', {}, { hit: [1, 1, 1, 1] })
        .eventsOf(ShotJudged)
        .map((shot) => shot.damage.total);
    expect([damage({}), damage({ mode: 'phaser-3' })]).toEqual([
      [16, 8, 8, 5],
      [16, 8, 8, 1],
    ]);
  });

  test('a run of pulses keeps the mode that it was loaded for', () => {
    const [plain] = STANDARD_WEAPONS.ppd.modes;
    const modes = [plain, { ...plain, name: 'hot', damage: [7, 7, 7, 7, 7, 7] }];
    const ppd = { ...STANDARD_WEAPONS.ppd, modes, arming: { payments: [1], loads: { hot: {} } } };
    const { report } = battle(armed({ gun: 'ppd' }), [impulse.with({ weapons: { ppd } }), energy])
      .after('allocate', kite({ arm: { gun: 'hot' } }))
      .after('fire', atOx(['gun']))
      .when('advance', { impulses: 2 }, { hit: [2] });
    expect(report.ships.ox.shields[0]).toBe(6);
  });

  test("another weapon's order picks its mode, and it takes no other load", () => {
    const bore = battle(armed({ bore: 'hellbore' }));
    expect(bore.when('fire', atOx(['bore'], { mode: 'direct' })).outcome.status).toBe('done');
    bore
      .when('allocate', kite({ arm: { bore: 'overload' } }))
      .thenRefused(
        'energy',
        'kite\'s bore has no load "overload" (energy 7). Choose from standard and none.',
      );
  });

  test('a fusion beam cannot arm in the turn after it fires', () => {
    const fired = battle(armed({ beam: 'fusion' }))
      .after('fire', atOx(['beam']))
      .after('advance', TURN, { hit: [6] });
    fired
      .when('fire', atOx(['beam']))
      .thenRefused(
        'energy',
        "kite's beam is not armed: it cannot arm in the turn after it fires (energy 7). Pay for it at the next allocation.",
      );
    expect(fired.when('allocate', kite({ arm: { beam: 'standard' } })).outcome.rule).toBe('energy');
    expect(fired.after('advance', TURN).when('fire', atOx(['beam'])).outcome.status).toBe('done');
  });

  test("a PPD's pulses in a new turn leave its new payment alone", () => {
    const then = battle(armed({ ppd: 'ppd' }))
      .after('advance', { impulses: 30 })
      .after('fire', atOx(['ppd']))
      .when('advance', { impulses: 4 }, { hit: [2] });
    expect(energyIn(then).stores.loads).toMatchObject([{ paid: 1, of: 2 }]);
  });

  test("a user's own table gives the figures, and a weapon with none needs no arming", () => {
    const { disruptor } = STANDARD_WEAPONS;
    const lance = {
      ...disruptor,
      arming: { payments: [1, 2.5], hold: 0.5, loads: { overload: { extra: 3 } } },
    };
    const rules = [impulse.with({ weapons: { lance, sling: disruptor } }), ...cold];
    expect(costs('lance', [_, _, _, 'overload', _], rules)).toEqual([1, 2.5, 0.5, 3.5, 0.5]);
    const sling = battle(armed({ gun: 'sling' }), rules).when('fire', atOx(['gun']));
    expect(expenses(sling)).toEqual(['upkeep: 4', 'speed 0: 0']);
  });
});

describe('energy 11: photon overloads', () => {
  const put = (overload, weapon = 'torp') => kite({ arm: { [weapon]: { overload } } });
  const close = battle({ at: '5053' });

  test.each([
    [0.5, 9, 1],
    [2, 12, 2],
    [2.5, 13, 3],
    [4, 16, 4],
  ])('with %d in it, a photon does %d and feeds back %d', (energy, damage, feedback) => {
    const { ships } = close
      .after('allocate', put(energy))
      .after('fire', atOx(['torp']))
      .when('advance', {}, { hit: [6] }).report;
    expect([20 - ships.ox.shields[0], 20 - ships.kite.shields[0]]).toEqual([damage, feedback]);
  });

  test('the parts of two turns add up, and the shot shows its working', () => {
    battle({ at: '5053' }, cold)
      .after('allocate', put(1))
      .after('advance', TURN)
      .after('allocate', put(0.5))
      .after('fire', atOx(['torp']))
      .when('advance', {}, { hit: [6] })
      .thenTells(
        'ox spends its power of 24 by default: 4 for upkeep, 2 for torp; 18 is left over.',
        "kite's torp (overload) at ox, range 1, hit number 6, rolls 6: 11 (table 16, −5 partial overload of 1.5) damage, and 2 (table 4, −2 partial overload of 1.5) feedback.",
        "11 damage from kite's torp strikes ox: shield 1 takes 11 (9 left).",
        '2 feedback damage strikes kite: shield 1 takes 2 (18 left).',
      );
  });

  test('with none it is standard, and does not reach range 1', () => {
    expect(close.after('allocate', put(0)).when('fire', atOx(['torp'])).outcome.rule).toBe(
      'impulse',
    );
  });

  const begun = battle({}, cold).after('allocate', put(1.5)).after('advance', TURN);

  test('it is refused past 4 in all', () => {
    begun
      .when('allocate', put(3))
      .thenRefused(
        'energy',
        "kite's torp takes 4 of overload in all and has 1.5, so 3 more will not fit (energy 11). Give at most 2.5.",
      );
  });

  test('a photon with any in it takes only an overload or none', () => {
    const status = (torp) => begun.when('allocate', kite({ arm: { torp } })).outcome.status;
    expect(['standard', 'proximity', 'overload', 'none'].map(status)).toEqual([
      'refused',
      'refused',
      'done',
      'done',
    ]);
  });

  test('it is refused for another weapon, and is given in halves', () => {
    battle(armed({ bolt: 'disruptor' }))
      .when('allocate', put(2, 'bolt'))
      .thenRefused(
        'energy',
        "kite's bolt takes its overload whole or not at all (energy 11). Choose from standard, overload and none.",
      );
    battle()
      .when('allocate', put(0.3))
      .thenInvalid('allocate.arm.torp.overload: Give a multiple of 0.5, such as 1.5.');
  });
});

describe('repair', () => {
  test('batteries come back empty, and weapons unloaded', () => {
    const then = battle()
      .after('set', kite({ systems: { battery: 1 } }))
      .after('set', kite({ weapon: 'torp', destroyed: true }))
      .after('set', kite({ weapon: 'fore', destroyed: true }))
      .when('repair', kite({ systems: { battery: 1 }, weapons: ['torp', 'fore'] }));
    expect(then.report.ships.kite).toMatchObject({ batteries: 1, capacitor: 1 });
    expect(energyIn(then).stores.loads).toMatchObject([{ paid: 1, of: 2 }]);
  });
});

test('energy 7: a weapon that is destroyed before its last payment has no last shot', () => {
  battle({}, [energy, superAegis])
    .after('damage', kite({ amount: 1 }), { chart: [11] })
    .when('fire', atOx(['torp']))
    .thenRefused(
      'energy',
      "kite's torp was not armed when it was destroyed (energy 7). Leave it out.",
    );
});
