import { createBattle, explain } from 'enfilade/engine';
import { hardHits } from 'enfilade/rules/hard-hits';
import { superAegis } from 'enfilade/rules/super-aegis';
import { impulse, ShotJudged } from 'enfilade/rulesets/impulse';
import { advance, battle, ecmOf, fire, ID, rows, ships } from './aiming.fixture.ts';
import { LockLost, selectiveTargetting } from './index.ts';

const aegis = { rules: [hardHits, superAegis] };
const shifts = (then) => then.eventsOf(ShotJudged).map(({ shift }) => shift.total);
const bowDown = { shields: [0, 9, 9, 9, 9, 9] };

describe('D202.11: each combination is 2 ECM', () => {
  test('however many weapons use it, and whether or not they hit', () => {
    const then = battle({ doe: { shields: [9, 9, 9, 9, 9, 9] } })
      .after(...fire(['one', 'two'], 2))
      .after(...fire(['three'], 12))
      .after(...fire(['beam'], 2, { target: 'doe' }))
      .when(...advance([6, 6, 6, 6]));
    expect(ecmOf(then)).toBe(6);
  });

  test('naming one again adds nothing until the turn ends, when it is all gone', () => {
    const named = battle()
      .after(...fire(['one'], 2))
      .after(...advance([6], [], 31));
    expect(ecmOf(named.when(...fire(['two'], 2)))).toBe(2);
    expect(ecmOf(named.when('advance'))).toBe(0);
    expect(ecmOf(named.after('advance').when(...fire(['two'], 2)))).toBe(2);
  });

  test.each([
    ['a starbase', { sizeClass: 1 }, 1],
    ['a patrol boat', { sizeClass: 5 }, 1],
    ['no shuttle', { sizeClass: 6, hull: 9, systems: undefined }, 0],
    ['no seeking weapon', { sizeClass: 7, hull: 9, systems: undefined }, 0],
  ])('it burdens unaimed fire at %s', (_, doe, shift) => {
    const then = battle({ doe: { ...doe, armor: 9 } })
      .after(...fire(['one'], 2))
      .after(...fire(['beam'], undefined, { target: 'doe' }))
      .when(...advance([6, 6]));
    expect(shifts(then)).toEqual([1, shift]);
  });

  test("it adds to the target's ECM, and ECCM counters it", () => {
    const under = (ecm, eccm) =>
      shifts(
        battle()
          .after('ew', { ship: 'elk', ecm })
          .after('ew', { ship: 'wolf', eccm })
          .after(...fire(['one'], 2))
          .when(...advance([6])),
      );
    expect([under(2, 0), under(2, 1), under(0, 2)]).toEqual([[2], [1], [0]]);
  });

  test("it neither protects the ship nor burdens another ship's fire", () => {
    const then = battle({ elk: { weapons: [{ id: 'gun', type: 'disruptor' }] } })
      .after(...fire(['one'], 2))
      .after('fire', { ship: 'elk', target: 'wolf', weapons: 'all' })
      .after(...fire(['one'], undefined, { ship: 'fox' }))
      .when(...advance([6, 6, 6]));
    expect(shifts(then)).toEqual([1, 0, 0]);
  });

  test('sealed orders all count before any roll', () => {
    const then = battle()
      .after(...fire(['one']))
      .after(...fire(['two', 'three'], { two: 2, three: 3 }))
      .when(...advance([6, 6, 6]));
    expect(shifts(then)).toEqual([2, 2, 2]);
  });

  test('with super-aegis each counts from its own order on', () => {
    const miss = { hit: [6] };
    const first = battle(aegis).after(...fire(['one'], 2), miss);
    expect(shifts(battle(aegis).when(...fire(['one'], 2), miss))).toEqual([1]);
    expect(shifts(first.when(...fire(['two'], 3), miss))).toEqual([2]);
  });

  test('a PPD still aiming in a new turn names its combination again at its next pulse', () => {
    const newTurn = battle({ elk: { shields: [30, 9, 9, 9, 9, 9] } })
      .after('advance', { impulses: 31 })
      .after(...fire(['ppd'], 2))
      .after(...advance([2]));
    const ordered = newTurn.when(...fire(['one']));
    const pulsed = newTurn.after(...fire(['one'])).when(...advance([6]));
    expect([ecmOf(ordered), ecmOf(pulsed), shifts(pulsed)]).toEqual([0, 2, [1, 1]]);
  });

  test('explain shows it as a modifier with its rule number', () => {
    const then = battle()
      .after(...fire(['one', 'two'], { one: 2, two: 3 }))
      .when(...advance([6, 6]));
    const { reckonings } = explain(then.battle, then.events.find(ShotJudged.is).n).at(-1);
    const { working } = reckonings.find(({ point }) => point === 'shift').modifiers[0];
    expect(working.modifiers).toEqual([
      { rule: ID, amount: 4, reason: 'aiming at 2 combinations', clause: 'D202.11' },
    ]);
  });

  test('the other side sees none of it while the order is sealed', () => {
    const live = createBattle({ rules: [impulse, selectiveTargetting], ships, seed: 's' });
    const before = live.side('red').state.slices;
    live.send(...fire(['one'], 2));
    expect(live.side('red').state.slices).toEqual(before);
  });
});

describe('D202.12: aimed internals', () => {
  test('with hard-hits they all go to the row without a roll', () => {
    battle({ elk: { shields: [1, 0, 0, 0, 0, 0] } })
      .after(...fire(['one'], 8))
      .when(...advance([3]))
      .thenTells(
        "wolf's one at elk, range 4, hit number 4, rolls 3 with a shift of 1 (net ECM of 2): 4 damage.",
        "4 damage from wolf's one strikes elk: shield 1 takes 1 (0 left); 3 gets inside.",
        'elk, aimed: row 8 takes 3 apr (column B, 87 left).',
      );
  });

  test("without, each weapon's first does, and it obeys the volley's once-only limits", () => {
    const then = battle({ rules: [], elk: { systems: { bridge: 2, lab: 1, cargo: 9 } } })
      .after(...fire(['one', 'two'], 2))
      .when(...advance([1, 1], [7, 7, 7, 7, 7, 7]));
    const rolled = (weapon) => Array(3).fill(`${weapon} rolled 7`);
    expect(rows(then)).toEqual(['one aimed 2', ...rolled('one'), 'two aimed 2', ...rolled('two')]);
    expect(then.report.ships.elk.lost).toEqual({ bridge: 1, cargo: 6, lab: 1 });
  });

  test("a weapon's next shot is not aimed unless its order says so", () => {
    const then = battle()
      .after(...fire(['one'], 8))
      .after(...advance([6], [], 32))
      .after(...fire(['one', 'two'], { two: 8 }))
      .when(...advance([1, 6], [7]));
    expect(rows(then)).toEqual(['one rolled 7']);
  });
});

describe('D202.13: excess damage breaks the lock', () => {
  test('the rest of the hit and the other weapons on it are rolled, and the ECM stays', () => {
    const then = battle()
      .after(...fire(['one', 'two'], 2))
      .when(...advance([1, 1], [7, 8]));
    expect(rows(then)).toEqual(['one aimed 2', 'one rolled 7', 'two rolled 8']);
    expect(then.report.ships.elk.lost).toEqual({ bridge: 1, 'excess-damage': 1, cargo: 2, apr: 4 });
    expect(ecmOf(then)).toBe(2);
  });

  test('so it does when the excess point takes cargo, and without hard-hits', () => {
    const then = battle({ rules: [], elk: { systems: { cargo: 9 } } })
      .after(...fire(['one', 'two'], 2))
      .when(...advance([1, 1], Array(7).fill(7)));
    then.thenEventsOf(LockLost, { ship: 'wolf', target: 'elk', row: 2, moment: 1 });
    expect(rows(then)[4]).toBe('two rolled 7');
  });

  test("other rows, other targets and other ships' locks are unaffected", () => {
    const then = battle()
      .after(...fire(['one', 'two'], { one: 2, two: 8 }))
      .after(...fire(['one'], 2, { ship: 'fox' }))
      .after(...fire(['three'], 2, { target: 'doe' }))
      .when(...advance([1, 1, 1, 1], [7, 7, 7]));
    expect(rows(then).filter((row) => row.includes('aimed'))).toEqual([
      'one aimed 2',
      'two aimed 8',
      'one aimed 2',
      'three aimed 2',
    ]);
  });

  test('a rolled hit that reaches excess damage on that row breaks nothing', () => {
    const then = battle()
      .after(...fire(['one', 'two'], { two: 2 }))
      .when(...advance([1, 1], [2, 7, 7]));
    expect(rows(then)).toEqual(['one rolled 2', 'one rolled 7', 'two aimed 2', 'two rolled 7']);
  });

  describe.each([
    [false, 2],
    [true, 4],
  ])('with rebuyCosts %s', (rebuyCosts, ecm) => {
    const broken = battle({ ...aegis, options: { rebuyCosts } }).after(...fire(['one'], 2), {
      hit: [1],
      chart: [7],
    });

    test('a new order in that impulse fires, is rolled, and costs nothing', () => {
      const then = broken.when(...fire(['two'], 2), { hit: [1], chart: [8] });
      expect([rows(then), ecmOf(then)]).toEqual([['two rolled 8'], 2]);
    });

    test(`from the next impulse the lock can be had again, for ${ecm} ECM in all`, () => {
      const then = broken
        .after('advance')
        .when(...fire(['two', 'three'], 2), { hit: [1, 6], chart: [7] });
      expect([rows(then), ecmOf(then)]).toEqual([['two aimed 2', 'two rolled 7'], ecm]);
    });
  });
});

describe('D202.22: a PPD', () => {
  const aimedPulse = (count) => Array(count).fill('ppd aimed 2');

  test('keeps its row past excess damage, and starts it afresh with what is left', () => {
    const then = battle({ elk: bowDown, options: { rebuyCosts: true } })
      .after(...fire(['ppd'], 2))
      .when(...advance([2], [], 2));
    expect([rows(then), ecmOf(then)]).toEqual([aimedPulse(3 + 4), 2]);
  });

  test("still breaks the lock for the ship's other weapons, at each pulse", () => {
    const first = battle({ elk: bowDown }).after(...fire(['one', 'ppd'], 2));
    expect(rows(first.when(...advance([1, 2], [8])))).toEqual([...aimedPulse(3), 'one rolled 8']);
    const second = first.after(...advance([1, 2], [8])).after(...fire(['two'], 2));
    expect(rows(second.when(...advance([1], [8])))).toEqual([...aimedPulse(4), 'two rolled 8']);
  });

  test('the narration says that it is the other weapons that lose the lock', () => {
    const { battle: live, outcome } = battle({ elk: bowDown })
      .after(...fire(['ppd'], 2))
      .when(...advance([2]));
    const told = outcome.events.filter(LockLost.is).flatMap((event) => live.tell(event));
    expect(told.map(({ text }) => text)).toEqual([
      "wolf's other weapons lose their lock on row 2 of elk (D202.13), but its ppd keeps the row (D202.22).",
    ]);
  });

  test('without hard-hits, aims the first internal of each of its three hits', () => {
    const then = battle({ rules: [], elk: { systems: { 'excess-damage': 9, cargo: 9 } } })
      .after(...fire(['ppd'], 2))
      .when(...advance([2], [7, 7, 7]));
    expect(rows(then)).toEqual(['ppd aimed 2', ...Array(3).fill('ppd rolled 7'), ...aimedPulse(2)]);
  });

  test('ordered on a lock already lost, is rolled for its whole run', () => {
    const then = battle({ ...aegis, elk: bowDown })
      .after(...fire(['one'], 2), { hit: [1], chart: [7] })
      .after(...fire(['ppd'], 2), { hit: [2], chart: [7] })
      .after('advance')
      .after(...fire(['two'], 2), { hit: [6] })
      .when(...advance([], [7, 7, 7], 3));
    expect(rows(then)).toEqual(Array(3).fill('ppd rolled 7'));
  });
});

test.each([
  [{ weaponsOfficer: 'legendary' }],
  [{ computer: 'super-intelligent' }],
  [{ weaponsOfficer: 'legendary', computer: 'super-intelligent' }],
])('D202.25: with %j each combination is 1 ECM', (wolf) => {
  expect(
    ecmOf(battle({ wolf }).when(...fire(['one', 'two', 'three'], { one: 2, two: 3, three: 4 }))),
  ).toBe(3);
});
