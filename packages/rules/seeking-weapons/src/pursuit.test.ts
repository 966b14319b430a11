import { Pursuers, vesselOf, VesselSpent } from 'enfilade/combat';
import { defineRule, modify } from 'enfilade/engine';
import { SeekerStrength, seekingWeapons } from './index.ts';
import { armed, battle, launch, wait } from './seekers.fixture.ts';

const DRONE = 'kite-rack-1';
const atRange = (range) => `${1010 + range}`;
const reasons = (then) => then.eventsOf(VesselSpent).map(({ reason }) => reason);

describe('seeking-weapons 6: F3.31', () => {
  const apart = (range, kite = {}, ox = {}) => battle({ kite, ox: { at: atRange(range), ...ox } });

  test("a drone is launched at an effective range of at most 35, with its launcher's scanner", () => {
    const statusOf = (given, weapon = 'rack') => given.when(...launch(weapon)).outcome.status;
    expect([35, 36].map((range) => statusOf(apart(range)))).toEqual(['done', 'refused']);
    expect(statusOf(apart(36), 'tube')).toBe('done');
    expect(statusOf(apart(32, { scanner: [3] }))).toBe('done');
    apart(33, { scanner: [3] })
      .when(...launch('rack'))
      .thenRefused(
        'seeking-weapons',
        "kite's rack cannot launch: the effective range from kite to ox is 36 (true range 33, +3 scanner), and a drone needs at most 35 (seeking-weapons 6, F3.31). Close the range first.",
      );
  });

  test("it is gone once the impulse's steps put its target too far from its launcher", () => {
    const fleeing = apart(35, {}, { facing: 'D', speed: 8 }).after(...launch('rack'));
    expect(reasons(fleeing.when(...wait(2)))).toEqual([]);
    expect(reasons(fleeing.when(...wait(3)))).toEqual([
      'the effective range from kite to ox is 36, and a drone needs at most 35 (F3.31)',
    ]);
  });

  test.each([
    ['its launcher to it', '1046', `kite to ${DRONE} is 36`],
    ['it to its target', '1004', `${DRONE} to ox is 36`],
  ])('it is gone at 36 from %s, and a move alone does not end it', (_, to, words) => {
    const launched = apart(30).after(...launch('rack'));
    const move = ['move', { ship: DRONE, to }];
    expect(reasons(launched.when(...move))).toEqual([]);
    const then = launched.after(...move).when(...wait(1));
    expect(reasons(then)).toEqual([expect.stringContaining(words)]);
  });

  test('it hits first, in the impulse that would have ended it', () => {
    const then = apart(1)
      .after(...launch('rack'))
      .after(...wait(2))
      .after('move', { ship: 'kite', to: '1090' })
      .when(...wait(1));
    expect(then.report.ships.ox.shields[0]).toBe(48);
  });
});

describe('seeking-weapons 13: C7.22', () => {
  function couldArrive(then) {
    const { state } = then.battle;
    return state.get(Pursuers, vesselOf(state, 'ox')).map((each) => each.couldArrive);
  }
  const chase = (range, speed, kite) => battle({ kite, ox: { at: atRange(range), speed } });

  test.each([
    // A drone has 96 impulses left, and a plasma S has 25.
    ['rack', 0, 24],
    ['rack', 2, 18],
    ['rack', 9, 0],
    ['tube', 0, 25],
    ['tube', 16, 12],
  ])(
    'from the %s, after a target at speed %i, it could arrive from %i hexes',
    (weapon, speed, most) => {
      const from = (range) => couldArrive(chase(range, speed).when(...launch(weapon)));
      expect([from(most), from(most + 1)]).toEqual([[true], [false]]);
    },
  );

  test("a drone's impulses run down", () => {
    const launched = chase(24, 0).after(...launch('rack'));
    expect(couldArrive(launched.when(...wait(1)))).toEqual([false]);
  });

  test('plasma counts only the hexes at which phasers have left it some strength', () => {
    // An F that is 5 weaker has nothing left at its 13th hex.
    const from = (range) =>
      chase(range, 0, armed('tube', { warhead: 'F' }))
        .after(...launch('tube'))
        .when('damage', { ship: 'kite-tube-1', amount: 10 });
    expect([12, 13].map((range) => couldArrive(from(range)))).toEqual([[true], [false]]);
  });

  test('plasma that a rule keeps strong is still gone past the table', () => {
    const hot = defineRule({
      ...{ id: 'hot', version: '1.0.0', requires: [seekingWeapons] },
      rules: () => [modify(SeekerStrength, () => ({ amount: 5, reason: 'hot' }))],
    });
    const launched = battle({ ox: { at: '1090' } }, [hot]).after(...launch('tube'));
    expect([30, 31].map((impulses) => reasons(launched.when(...wait(impulses))))).toEqual([
      [],
      ['it has no strength left'],
    ]);
  });
});
