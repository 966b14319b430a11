import { LeftOut } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { GunneryTested } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import { shareOf, stationArcs, stationLimits } from './index.ts';

const bank = (prefix, count, fields) =>
  Array.from({ length: count }, (_, at) => ({
    ...{ id: `${prefix}${at + 1}`, type: 'laser', damage: 1, range: [8, 9, 10] },
    ...fields,
  }));
const fixed = (count) => bank('f', count, { mount: 'fixed' });
const turrets = (count) => bank('t', count, { mount: 'turret' });
const missiles = (count) => bank('m', count, { mount: 'missile' });
const lances = (count, mount) => bank('e', count, { type: 'Energy Lance', mount });

const crew = { initiative: 5, gunnery: 12, hull: 900 };
const start = (weapons, fields = {}, options = {}) => ({
  seed: 'arcs',
  rules: [stationArcs.with(options)],
  ships: [
    { ...crew, id: 'keep', side: 'red', kind: 'station', at: [0, 0], weapons, ...fields },
    { ...crew, id: 'wasp', side: 'blue', at: [0, 4] },
    { ...crew, id: 'gnat', side: 'blue', at: [0, -4] },
  ],
});
const battle = (...args) => given(start(...args));
const fire = (weapons, target = 'wasp') => ({ ship: 'keep', target, weapons });
const fired = (then) => then.eventsOf(GunneryTested).map(({ weapon }) => weapon);
const broadside = (station, target) => fired(station.when('fire', fire('all', target)));

describe('station-arcs 1: a third of its fixed weapons and half of its turrets at one target', () => {
  const station = battle([...fixed(6), ...turrets(4)]);

  test('"all" fires the first listed of each, and says why the rest stay silent', () => {
    const then = station.when('fire', fire('all'));
    expect(fired(then)).toEqual(['f1', 'f2', 't1', 't2']);
    expect(then.eventsOf(LeftOut).at(-1)).toEqual({
      ship: 'keep',
      weapon: 't4',
      rule: 'station-arcs',
      reason: 'keep may fire 2 of its 4 turrets at one target in a Round (station-arcs 1).',
    });
  });

  test('one too many refuses the whole order, and says what would be allowed', () => {
    station
      .when('fire', fire(['t1', 't2', 't3']))
      .thenRefused(
        'station-arcs',
        'keep may fire 2 of its 4 turrets at one target in a Round (station-arcs 1). At wasp it may still fire 2 of f1, f2, f3, f4, f5 and f6; 2 of t1, t2, t3 and t4.',
      );
  });

  test('the count runs over all its orders in the Round', () => {
    station
      .after('fire', fire(['f1', 't1']))
      .after('fire', fire(['f2']))
      .after('fire', fire(['t2', 't3'], 'gnat'))
      .when('fire', fire(['f3']))
      .thenRefused(
        'station-arcs',
        'keep may fire 2 of its 6 fixed weapons at one target in a Round (station-arcs 1). At wasp it may still fire t4.',
      );
  });

  test('each target has a count of its own', () => {
    expect(broadside(station.after('fire', fire('all')), 'gnat')).toEqual(['f3', 'f4', 't3', 't4']);
  });

  test('each Round starts the count again', () => {
    const next = station.after('fire', fire(['f6', 't4'])).after('end-round');
    expect(broadside(next)).toEqual(['f1', 'f2', 't1', 't2']);
  });

  test('a weapon that cannot reach takes up no place', () => {
    const [short, ...rest] = turrets(2);
    expect(broadside(battle([{ ...short, range: [1, 2, 3] }, ...rest]))).toEqual(['t2']);
  });

  test('a ship has no such limit', () => {
    expect(broadside(battle(turrets(2), { kind: 'ship' }))).toEqual(['t1', 't2']);
  });

  test('a long list of choices is cut short', () => {
    battle([...fixed(3), ...missiles(20)])
      .after('fire', fire(['f1']))
      .when('fire', fire(['f2']))
      .thenRefused(
        'station-arcs',
        'keep may fire 1 of its 3 fixed weapons at one target in a Round (station-arcs 1). At wasp it may still fire m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12 and others.',
      );
  });
});

describe('station-arcs 2: an energy lance counts as fixed, and missiles are not limited', () => {
  test.each(['turret', 'missile'])('a lance on a %s mount shares the fixed limit', (mount) => {
    battle([...fixed(2), ...lances(1, mount)])
      .after('fire', fire(['f1']))
      .when('fire', fire(['e1']))
      .thenRefused(
        'station-arcs',
        'keep may fire 1 of its 3 fixed weapons at one target in a Round (station-arcs 1). An energy lance counts as fixed (station-arcs 2). At wasp it may still fire nothing in this Round.',
      );
  });

  test('a turreted lance adds nothing to the number of turrets', () => {
    expect(broadside(battle([...turrets(3), ...lances(3, 'turret')]))).toEqual(['t1', 'e1']);
  });

  test('every missile fires', () => {
    expect(broadside(battle([...missiles(3), ...turrets(2)]))).toEqual(['m1', 'm2', 'm3', 't1']);
  });
});

describe('station-arcs 3: limits round down, from the weapons that it was built with', () => {
  test('a lone turret may fire', () => {
    expect(broadside(battle(turrets(1)))).toEqual(['t1']);
  });

  test('a share of 0 allows none', () => {
    expect(broadside(battle([...fixed(1), ...turrets(1)], {}, { fixed: 0 }))).toEqual(['t1']);
  });

  test('a correction of its weapons leaves the limit as it was built', () => {
    const cut = battle(turrets(4)).after('set', { ship: 'keep', weapons: turrets(3) });
    expect(broadside(cut)).toEqual(['t1', 't2']);
  });

  test('with "atLeastOne: false", two fixed weapons may fire neither', () => {
    battle([...fixed(2), ...turrets(2)], {}, { atLeastOne: false })
      .when('fire', fire(['f1']))
      .thenRefused(
        'station-arcs',
        "1/3 of keep's 2 fixed weapons rounds down to none (station-arcs 3). The option atLeastOne would allow one. At wasp it may still fire 1 of t1 and t2.",
      );
  });

  test('a limit of none is raised to one, and no other', () => {
    const station = battle([...fixed(2), ...turrets(5)]);
    expect(broadside(station)).toEqual(['f1', 't1', 't2']);
  });

  test('destroyed weapons still count towards the limit', () => {
    const weapons = turrets(4).map((weapon, at) => ({ ...weapon, destroyed: at < 2 }));
    expect(broadside(battle(weapons))).toEqual(['t3', 't4']);
  });

  test('as a plain function', () => {
    const weapons = [...fixed(7), ...turrets(5), ...missiles(9)];
    expect(stationLimits(weapons)).toEqual({ fixed: 2, turret: 2 });
    expect(stationLimits(fixed(1))).toEqual({ fixed: 1, turret: 0 });
  });

  test('every fraction and every hundredth is exact, for any number of weapons', () => {
    const wrong = [];
    for (let weapons = 0; weapons <= 500; weapons++) {
      for (const under of [2, 3, 6, 7, 10, 49, 100]) {
        for (let over = 0; over <= under; over++) {
          const right = Number((BigInt(weapons) * BigInt(over)) / BigInt(under));
          const shares = [`${over}/${under}`, over / under];
          wrong.push(...shares.filter((share) => shareOf(weapons, share) !== right));
        }
      }
    }
    expect(wrong).toEqual([]);
    expect(shareOf(3, 0.333)).toBe(0);
  });
});

describe('station-arcs 4: the referee may alter or ignore the limits', () => {
  const weapons = [...fixed(3), ...turrets(4)];
  const everything = weapons.map(({ id }) => id);

  test.each([
    [{}, { fixed: '2/3', turret: 0.25 }, ['f1', 'f2', 't1']],
    [{}, { fixed: ' 2 / 3', turret: '.75' }, ['f1', 'f2', 't1', 't2', 't3']],
    [{}, { fixed: 1, turret: 0 }, ['f1', 'f2', 'f3']],
    [{ stationArcs: false }, { fixed: 0 }, everything],
    [{ stationArcs: { turret: '1/4' } }, { fixed: '2/3', turret: 1 }, ['f1', 'f2', 't1']],
  ])('the fields %j with the options %j', (fields, options, firing) => {
    expect(broadside(battle(weapons, fields, options))).toEqual(firing);
  });

  test('"set" lifts the limits in mid-Round, and puts them back', () => {
    const lifted = battle(weapons)
      .after('fire', fire(['t1', 't2']))
      .after('set', { ship: 'keep', stationArcs: false });
    expect(broadside(lifted)).toEqual(['f1', 'f2', 'f3', 't3', 't4']);
    expect(broadside(lifted.after('set', { ship: 'keep', stationArcs: true }))).toEqual(['f1']);
  });

  const how = 'Give a share from 0 to 1, as a fraction such as 1/3 or a decimal such as 0.5.';
  test.each(['3/2', '1/0', '0/0', '50%', 'half', '', 2, -0.5, true])('%j is no share', (share) => {
    expect(() => createBattle(start(weapons, {}, { fixed: share }))).toThrow(
      `rules[0].station-arcs.fixed: ${how}`,
    );
  });

  test("a station's own share is checked too", () => {
    expect(() => createBattle(start(weapons, { stationArcs: { turret: 3 } }))).toThrow(
      `ships[0].stationArcs.turret: ${how}`,
    );
    expect(() => createBattle(start(weapons, { stationArcs: { turrets: 1 } }))).toThrow(
      'There is no field "turrets" here. Did you mean "turret"?',
    );
  });
});
