import { DamageDealt, HullDamaged, reportOf, VesselDestroyed } from 'enfilade/combat';
import { createBattle, openReplay, verify } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { battle, fieldsAfter, fire, place, start, tnOf, vessel, wreck } from './debris.fixture.ts';
import { debris, debrisIn, WreckLeft } from './index.ts';

const tramp = vessel('tramp', [0, 0], { heading: 90, move: 3 });
const whereIs = (then) => then.report.ships.tramp.at;

describe('debris 1: a destroyed vessel leaves wreckage, which keeps its heading and Move', () => {
  const wrecked = battle([tramp]).after(...wreck('tramp'));

  test('the wreck follows from the destruction', () => {
    battle([tramp])
      .when(...wreck('tramp'))
      .thenEvents(
        DamageDealt({ ship: 'tramp', amount: 50 }),
        HullDamaged({ ship: 'tramp', amount: 50, left: 0 }),
        VesselDestroyed({ ship: 'tramp' }),
        WreckLeft({ id: 'tramp', at: [0, 0], heading: 90, move: 3, radius: 0.5 }),
      );
  });

  test('it moves at each end-round, and its vessel is reported where it is', () => {
    const then = wrecked.after('end-round').when('end-round').thenTells('tramp drifts to (6, 0).');
    expect(whereIs(then)).toEqual([6, 0]);
    expect(fieldsAfter(then)).toEqual([{ id: 'tramp', at: [6, 0], move: 3, radius: 0.5 }]);
  });

  test('a helm order dies with the ship', () => {
    const then = battle([tramp])
      .after('helm', { ship: 'tramp', heading: 0, move: 1 })
      .after(...wreck('tramp'))
      .when('end-round');
    expect(whereIs(then)).toEqual([3, 0]);
  });

  test.each([{ kind: 'station' }, { immobile: true }])('the wreck of %j has Move 0', (fields) => {
    const then = battle([{ ...tramp, ...fields }])
      .after(...wreck('tramp'))
      .when('end-round');
    expect(fieldsAfter(then)).toEqual([{ id: 'tramp', at: [0, 0], move: 0, radius: 0.5 }]);
  });

  test.each([{ hull: 0 }, { destroyed: true }])('%j makes one, at the start or by "set"', (how) => {
    const corrected = battle([tramp]).after('set', { ship: 'tramp', ...how });
    for (const each of [battle([{ ...tramp, ...how }]), corrected]) {
      expect(whereIs(each.when('end-round'))).toEqual([3, 0]);
    }
  });

  test('"set" moves and steers a wreck', () => {
    const then = wrecked
      .after('set', { ship: 'tramp', at: [5, 5], heading: 180, move: 1 })
      .when('end-round');
    expect(fieldsAfter(then)).toEqual([{ id: 'tramp', at: [5, 4], move: 1, radius: 0.5 }]);
  });

  test('a restored vessel is no field, and can become the newest one', () => {
    const restored = wrecked
      .after(...place('ice', [9, 9]))
      .after('set', { ship: 'tramp', hull: 9 });
    const ids = (then) => fieldsAfter(then).map(({ id }) => id);
    expect(ids(restored.when('end-round'))).toEqual(['ice']);
    expect(ids(restored.when(...wreck('tramp')))).toEqual(['ice', 'tramp']);
  });

  test('the log replays to the same ships without the module', () => {
    const log = wrecked.when('end-round').battle.save();
    const { state, missing } = openReplay(log, { rules: [span] });
    expect(missing.map(({ id }) => id)).toEqual(['debris']);
    expect(reportOf(state).ships.tramp.at).toEqual([3, 0]);
    expect(debrisIn(state)).toEqual([]);
  });

  test.each([[span], [debris.with({ wrecks: false })]])(
    'a fork that turns wrecks on makes one of a vessel destroyed before it (%#)',
    (rule) => {
      const trunk = createBattle({ rules: [rule], ships: [tramp] });
      trunk.send(...wreck('tramp'));
      trunk.send('end-round');
      const fork = trunk.fork({ rules: [debris.with({ wrecks: true })] });
      fork.send('end-round');
      expect(debrisIn(fork.at(2))).toEqual([]);
      expect(debrisIn(fork.state).map(({ at }) => at)).toEqual([[3, 0]]);
      expect(verify(fork.save(), { rules: [debris] }).status).not.toBe('differs');
    },
  );
});

describe('debris 6: the referee places and clears fields at will', () => {
  test('a placed field drifts too', () => {
    const placing = place('ice', [1, 1], { heading: 270, move: 2, radius: 1.5 });
    const still = battle([vessel('tramp', [9, 9])]);
    still
      .when(...placing)
      .thenTells('ice lies at (1, 1) with radius 1.5, drifting on heading 270 at Move 2.');
    const then = still.after(...placing).when('end-round');
    then.thenTells('ice drifts to (−1, 1).');
    expect(fieldsAfter(then)).toEqual([{ id: 'ice', at: [-1, 1], move: 2, radius: 1.5 }]);
  });

  test('a cleared field is gone, and its id is free', () => {
    const then = battle([tramp], { radius: 2 })
      .after(...place('__proto__', [1, 1]))
      .after('clear-debris', { id: '__proto__' })
      .when(...place('__proto__', [7, 7]));
    expect(fieldsAfter(then)).toEqual([{ id: '__proto__', at: [7, 7], move: 0, radius: 2 }]);
  });

  test("a wreck's id is its vessel's, which stays destroyed where it was cleared", () => {
    const then = battle([tramp])
      .after(...wreck('tramp'))
      .after('end-round')
      .after('clear-debris', { id: 'tramp' })
      .when('end-round');
    expect(fieldsAfter(then)).toEqual([]);
    expect(then.report.ships.tramp).toMatchObject({ destroyed: true, at: [3, 0] });
  });

  const icy = battle([tramp]).after(...place('ice', [4, 4]));
  test.each([
    ['ice', 'There is already a field "ice". Clear it first, or give this one another id.'],
    ['tramp', '"tramp" names a vessel, and so its wreck (debris 6). Give the field another id.'],
  ])('the id %s is taken', (id, why) => {
    icy.when(...place(id, [0, 9])).thenRefused('debris', why);
  });

  test.each([
    ['ise', 'Did you mean "ice"?'],
    ['tramp', 'Choose from ice.'],
  ])('%s is no field to clear', (id, wayOut) => {
    icy
      .when('clear-debris', { id })
      .thenRefused('debris', `There is no field or wreck "${id}" to clear. ${wayOut}`);
  });

  test('"wrecks: false" leaves placed fields only', () => {
    const ships = [tramp, vessel('hawk', [0, -2]), vessel('dove', [0, 2])];
    const wrecked = battle(ships, { wrecks: false }).after(...wreck('tramp'));
    expect(tnOf(wrecked.when(...fire('hawk', 'dove', 20))).total).toBe(14);
    expect(whereIs(wrecked.when('end-round'))).toEqual([0, 0]);
    const icy = wrecked.after(...place('ice', [0, 1]));
    expect(tnOf(icy.when(...fire('hawk', 'dove', 20))).total).toBe(12);
  });

  test('a battle holds a thousand placed fields, and no more', () => {
    const crowded = createBattle(start([tramp]));
    const outcomes = Array.from({ length: 1001 }, (_, n) => crowded.send(...place(`${n}`, [n, 9])));
    expect(outcomes.filter(({ status }) => status !== 'done')).toEqual([
      {
        status: 'refused',
        rule: 'debris',
        message: 'A battle holds at most 1000 placed fields. Clear one first.',
      },
    ]);
  });
});

test('debris 6: many fields stay oldest first as they are cleared, placed again and drift', () => {
  const live = createBattle(start([vessel('kite', [0, -9])]));
  const ids = Array.from({ length: 70 }, (_, n) => `f${n}`);
  for (const id of ids) live.send(...place(id, [5, 5], { move: 1 }));
  expect(live.send(...place('f69', [0, 0])).status).toBe('refused');
  for (const id of ids.slice(1, 66)) live.send('clear-debris', { id });
  live.send(...place('f1', [5, 5], { move: 1 }));
  live.send('end-round');
  expect(debrisIn(live.state).map(({ id, at }) => [id, at])).toEqual(
    ['f0', 'f66', 'f67', 'f68', 'f69', 'f1'].map((id) => [id, [5, 6]]),
  );
});
