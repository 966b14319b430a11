import { previewAttack } from 'enfilade/combat';
import { atOx, battle, sevens, start } from './impulse.fixture.ts';
import { ShotJudged } from './index.ts';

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

  test('an arc in degrees goes by the true bearing', () => {
    // Ox is one column over and 4½ hexes down, which is 10.9° to starboard.
    const status = (arcs) =>
      battle({
        kite: { weapons: [{ id: 'beam', type: 'phaser-1', arcs }] },
        ox: { at: '1925' },
      }).when('fire', atOx(['beam'])).outcome.status;
    expect(['0-11', '11-30'].map(status)).toEqual(['done', 'refused']);
  });

  test('in the same hex every arc bears', () => {
    const { report } = battle(kite('A', { at: '2024' }))
      .after('fire', atOx(['beam'], { shield: 5 }))
      .when('advance', {}, { hit: [1] });
    expect(report.ships.ox.shields).toEqual([30, 30, 30, 30, 21, 30]);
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
