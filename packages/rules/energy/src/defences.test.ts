import { armed, atOx, battle, kite, shipsWith, TURN } from './energy.fixture.ts';
import { given } from 'enfilade/testing';
import { energy } from './index.ts';

describe('energy 9: reinforcement', () => {
  const reinforced = (reinforce, ship) => battle(ship).after('allocate', kite({ reinforce }));
  const hit = (amount, shield = 1) => kite({ amount, shield });
  const shields = ({ report }) => report.ships.kite.shields;

  test('damage takes general, then specific, then the shield', () => {
    const struck = reinforced({ 1: 4, general: 6 }).after('damage', hit(5));
    expect(shields(struck.when('damage', hit(5, 2)))).toEqual([20, 15, 20, 20, 20, 20]);
    expect(shields(struck.when('damage', hit(5)))).toEqual([17, 20, 20, 20, 20, 20]);
  });

  test('an odd point of general buys nothing', () => {
    expect(shields(reinforced({ general: 5 }).when('damage', hit(5)))[0]).toBe(17);
  });

  const down = { shields: [0, 20, 20, 20, 20, 20] };

  test('a shield that is down takes none of its own, but general covers it', () => {
    battle(down)
      .when('allocate', kite({ reinforce: { 1: 2 } }))
      .thenRefused(
        'energy',
        'kite\'s shield 1 is down, and cannot be reinforced (energy 9). Use "general", which covers it.',
      );
    const then = reinforced({ general: 6 }, down).when('damage', hit(4), { chart: [7] });
    expect(then.report.ships.kite.lost).toEqual({ cargo: 1 });
  });

  test('it lapses when the turn ends', () => {
    const later = reinforced({ 1: 4, general: 6 }).after('advance', TURN);
    expect(shields(later.when('damage', hit(5)))[0]).toBe(15);
  });

  test('all-internal damage passes it', () => {
    const then = reinforced({ general: 6 }).when('damage', kite({ amount: 1 }), { chart: [7] });
    expect(then.report.ships.kite.lost).toEqual({ cargo: 1 });
  });

  test('general comes off an enveloping total, and no shield counts as stronger', () => {
    // 15 − 3 is 12. The weakest takes 6, of which 4 are stopped, and the other 6 go round.
    const ox = { shields: [20, 20, 18, 20, 20, 20] };
    const { report } = given({ rules: [energy], ships: shipsWith(armed({ bore: 'hellbore' }), ox) })
      .after('allocate', { ship: 'ox', reinforce: { 3: 4, general: 6 } })
      .after('fire', atOx(['bore']))
      .when('advance', {}, { hit: [2] });
    expect(report.ships.ox.shields).toEqual([18, 19, 16, 19, 19, 19]);
  });
});

describe('energy 10: EW', () => {
  const jamming = battle()
    .after('allocate', kite({ ecm: 3 }))
    .after('advance', {});

  test('after allocation each point raised costs 1 from the batteries', () => {
    const { report } = jamming.when('ew', kite({ ecm: 4, eccm: 1 }));
    expect(report.ships.kite).toMatchObject({ ecm: 4, eccm: 1, batteries: 0 });
  });

  test('dropping one refunds nothing', () => {
    jamming
      .after('ew', kite())
      .when('ew', kite({ ecm: 3 }))
      .thenRefused(
        'energy',
        'kite would raise its ECM and ECCM by 3 in all, at 1 a point, and its batteries hold 2 (energy 10). Raise them by less, or buy them with "allocate".',
      );
  });

  test('on impulse 1, what was allocated is not paid for twice', () => {
    const { report } = battle()
      .after('allocate', kite({ ecm: 3 }))
      .after('ew', kite({ ecm: 4 }))
      .when('advance', {});
    expect(report.ships.kite).toMatchObject({ ecm: 4, batteries: 1 });
  });

  test('an uncontrolled ship has none, from the moment that control is lost', () => {
    const blow = [kite({ amount: 1 }), { chart: [2] }];
    expect(jamming.when('damage', ...blow).report.ships.kite.ecm).toBe(0);
    const refusal =
      'kite is uncontrolled, and has no ECM or ECCM (energy 10). It needs a control box repaired.';
    const adrift = jamming.after('damage', ...blow);
    adrift.when('ew', kite({ ecm: 1 })).thenRefused('energy', refusal);
    adrift
      .after('advance', { impulses: 31 })
      .when('allocate', kite({ eccm: 1 }))
      .thenRefused('energy', refusal);
  });
});
