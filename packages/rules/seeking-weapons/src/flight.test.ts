import {
  CourseAhead,
  InternalDamage,
  vesselOf,
  vesselsShown,
  VesselSpent,
  waitingFor,
} from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { DefencesStruck, hexCentre, UnitsStepped } from 'enfilade/rulesets/impulse';
import { homingFacing } from './homing.ts';
import { SeekerStruck, seekingWeapons } from './index.ts';
import { armed, battle, launch, placeOf, shieldsLost, shipsWith, wait } from './seekers.fixture.ts';

const DRONE = 'kite-rack-1';
const PLASMA = 'kite-tube-1';
const far = { at: '1045' };

describe('seeking-weapons 3: homing', () => {
  test('the first step is straight ahead, and later ones turn 60° toward the target', () => {
    const askew = battle({ ox: far }).after(...launch('tube', { facing: 'C' }));
    expect(placeOf(askew.when(...wait(1)), PLASMA)).toBe('1111C');
    expect(placeOf(askew.when(...wait(2)), PLASMA)).toBe('1112D');
  });

  test.each([
    ['the least range', '1408', 'B'],
    ['then the target nearest its bow', '1406', 'B'],
    ['then straight', '1207', 'A'],
    ['then left', '1014', 'F'],
  ])('from 1010A it takes %s', (_, target, facing) => {
    expect(homingFacing({ at: '1010', facing: 'A' }, target)).toBe(facing);
  });

  test('seekers step after all other units, oldest first', () => {
    const then = battle({ ox: { ...far, speed: 16 } })
      .after(...launch('twin'))
      .after(...launch('tube'))
      .after(...wait(2))
      .when(...wait(1));
    expect(then.eventsOf(UnitsStepped).map((each) => each.steps.map(({ ship }) => ship))).toEqual([
      ['ox'],
      ['kite-twin-1', PLASMA],
    ]);
  });

  test.each([
    ['speed', { to: 4 }],
    ['steer', { turn: 'left' }],
    ['withdraw', {}],
    ['surrender', {}],
  ])('a seeker takes no %s order', (order, data) => {
    const flying = battle().after(...launch('rack'));
    const { outcome } = flying.when(order, { ship: DRONE, ...data });
    expect(outcome).toMatchObject({ status: 'refused', rule: 'seeking-weapons' });
  });

  test('one that steps off the map is gone', () => {
    battle({ kite: { at: '1001' }, ox: { at: '1401' } })
      .after(...launch('tube', { facing: 'B' }))
      .after('move', { ship: PLASMA, facing: 'A' })
      .when(...wait(1))
      .thenEventsOf(VesselSpent, { ship: PLASMA, reason: 'it has flown off the map' });
  });

  test("its steps do not end a side's standing ready, and it is not waited for", () => {
    const live = createBattle({
      rules: [seekingWeapons],
      seed: 's',
      ships: shipsWith({ ox: far }),
    });
    live.send(...launch('tube'));
    live.send('remove', { ship: 'kite' });
    expect(waitingFor(live)).toEqual(['red']);
    live.side('red').send('ready', { impulses: 8 });
    expect(vesselsShown(live.state).at(-1).at).toBe('1018');
  });
});

describe('seeking-weapons 4: impact', () => {
  test('on the shield that faces the hex it came from', () => {
    const then = battle({ ox: { facing: 'C' } })
      .after(...launch('rack'))
      .when(...wait(15));
    expect(shieldsLost(then)).toEqual({ 5: 12 });
  });

  test('when its target steps into its hex, on the shield that faces the way the target moved', () => {
    const then = battle({ ox: { at: '1111', speed: 16 } })
      .after(...launch('rack'))
      .after('steer', { ship: 'ox', slip: 'left' })
      .when(...wait(1));
    expect(shieldsLost(then)).toEqual({ 6: 12 });
  });

  test("from its target's hex before anything moves, on the shield that fire would have struck", () => {
    const then = battle({ kite: { at: '1015' }, ox: { speed: 16 } })
      .after('move', { ship: 'kite', to: '1014' })
      .after(...launch('rack'))
      .when(...wait(1));
    expect([shieldsLost(then), placeOf(then, 'ox')]).toEqual([{ 4: 12 }, '1013A']);
  });

  test("where that gives no direction, the target's owner picks", () => {
    const then = battle({ kite: { at: '1014' } })
      .after(...launch('rack'))
      .after(...launch('twin'))
      .when(...wait(1), { choices: { shield: [3] } });
    expect(shieldsLost(then)).toEqual({ 3: 24 });
  });

  test("the referee's move causes none", () => {
    const then = battle()
      .after(...launch('rack'))
      .after('move', { ship: 'ox', to: '1010' })
      .when(...wait(2));
    expect(shieldsLost(then)).toEqual({});
  });

  test('a drone hits a drone, even one that steps into its hex', () => {
    const then = battle()
      .after(...launch('rack'))
      .after('launch', { ship: 'ox', weapon: 'rack', target: DRONE })
      .when(...wait(31));
    expect(then.eventsOf(SeekerStruck).map(({ ship }) => ship)).toEqual(['ox-rack-1']);
    expect([then.report.ships[DRONE].hull, shieldsLost(then)]).toEqual([0, {}]);
  });
});

describe('seeking-weapons 5: damage', () => {
  const jammed = (ecm) => battle().after('ew', { ship: 'ox', ecm });

  test.each([
    [1, 5, 12],
    [1, 6, 6],
    [4, 6, 6],
  ])('%i ECM and a roll of %i leave a drone %i', (ecm, roll, damage) => {
    const then = jammed(ecm)
      .after(...launch('rack'))
      .when(...wait(15, { hit: [roll] }));
    expect(shieldsLost(then)).toEqual({ 1: damage });
  });

  test.each([
    [3, { 1: 15 }],
    [4, { 1: 7 }],
    [5, { 1: 7 }],
    [6, {}],
  ])('with a shift of 5, a roll of %i leaves plasma %j, rounded down', (roll, lost) => {
    const then = battle({ ox: { sensor: [28] } })
      .after('ew', { ship: 'ox', ecm: 28 })
      .after(...launch('tube'))
      .when(...wait(4, { hit: [roll] }));
    expect(shieldsLost(then)).toEqual(lost);
  });

  test("the launcher's ECCM and plasma's 3 come off, and with no shift there is no roll", () => {
    const countered = jammed(5)
      .after('ew', { ship: 'kite', eccm: 2 })
      .after(...launch('tube'));
    expect(shieldsLost(countered.when(...wait(4)))).toEqual({ 1: 30 });
    const alone = countered.after('remove', { ship: 'kite' }).when(...wait(4, { hit: [6] }));
    alone.thenTells(
      "kite-tube-1 hits ox's shield 1 on impulse 5, at strength 30, against net ECM of 2 (target's ECM 5, −3 plasma). It rolls 6 with a shift of 1, for half damage: 15.",
      "15 plasma damage from kite's tube strikes ox: shield 1 takes 15 (45 left).",
    );
  });

  test('on impulse 1 there is no EW yet', () => {
    const then = jammed(6)
      .after(...wait(28))
      .after(...launch('tube'))
      .when(...wait(4));
    expect(shieldsLost(then)).toEqual({ 1: 30 });
  });

  test('every roll comes first, and the seekers on one shield are one volley of separate hits', () => {
    const shields = [11, 0, 0, 0, 0, 0];
    const then = battle({ ox: { shields, ...armed('beam', { arcs: 'RA' }) } })
      .after('ew', { ship: 'ox', ecm: 1 })
      .after(...launch('twin'))
      .after(...launch('rack'))
      .when(...wait(15, { hit: [1, 6], chart: Array(7).fill(7) }));
    const order = then.events.filter((each) => SeekerStruck.is(each) || DefencesStruck.is(each));
    expect(order.map(({ type, data }) => [type, data.damage])).toEqual([
      ['seeker-struck', 12],
      ['seeker-struck', 6],
      ['defences-struck', 12],
      ['defences-struck', 6],
    ]);
    const [first, second] = then.eventsOf(InternalDamage);
    expect([first.amount, second.amount, first.sheltered]).toEqual([1, 6, ['beam']]);
    expect([typeof first.volley, second.volley]).toEqual(['string', first.volley]);
  });
});

describe('seeking-weapons 6: drones', () => {
  test.each([
    [{ drones: ['I'] }, 8, 4, 12, 3],
    [{ drones: ['II'] }, 12, 4, 12, 2],
    [{ drones: ['IV'] }, 8, 6, 24, 3],
    [{ drones: ['II'], droneSpeed: 20 }, 20, 4, 12, 2],
  ])('%j has speed %i, hull %i and warhead %i, for %i turns', (rack, speed, hull, hit, turns) => {
    const kite = armed('rack', rack);
    const near = battle({ kite }).after(...launch('rack'));
    expect(shieldsLost(near.when(...wait(16)))).toEqual({ 1: hit });

    // Both ships fly the drone's way, so that it stays within guidance.
    const chase = battle({ kite: { ...kite, speed: 8 }, ox: { ...far, facing: 'D', speed: 8 } })
      .after(...wait(4))
      .after(...launch('rack'));
    const at = String(1011 + speed * turns);
    const last = chase.when(...wait(32 * turns)).report.ships[DRONE];
    expect(last).toMatchObject({ destroyed: false, speed, hull, at });
    expect(chase.when(...wait(32 * turns + 1)).report.ships[DRONE].destroyed).toBe(true);
  });

  const both = battle()
    .after(...launch('rack'))
    .after(...launch('tube'));
  const ENDS = [
    ['set', { destroyed: true }, 'is destroyed'],
    ['remove', {}, 'has withdrawn'],
    ['surrender', {}, 'has surrendered'],
  ];

  test.each(ENDS)(
    'a drone is gone with its launcher (%s), and plasma is not',
    (order, data, fate) => {
      both
        .when(order, { ship: 'kite', ...data })
        .thenEventsOf(VesselSpent, { ship: DRONE, reason: `its launcher ${fate}` });
    },
  );

  test.each(ENDS)(
    'any seeker is gone with its target (%s), unless it surrenders',
    (order, data, fate) => {
      const gone = order === 'surrender' ? [] : [DRONE, PLASMA];
      both
        .when(order, { ship: 'ox', ...data })
        .thenEventsOf(VesselSpent, ...gone.map((ship) => ({ ship, reason: `its target ${fate}` })));
    },
  );
});

test('seeking-weapons 10: one that has hit is reported as destroyed, and is no longer shown', () => {
  const then = battle()
    .after(...launch('rack'))
    .after(...launch('tube'))
    .when(...wait(4));
  expect(then.report.ships[PLASMA].destroyed).toBe(true);
  expect(vesselsShown(then.battle.state).map(({ id }) => id)).toEqual(['kite', 'ox', DRONE]);
});

test("seeking-weapons 3: a seeker's course is shown as far as its target", () => {
  const { state } = battle().when(...launch('rack')).battle;
  expect(state.get(CourseAhead, vesselOf(state, DRONE))).toEqual(
    Object.entries({ 4: '1011', 8: '1012', 12: '1013', 16: '1014' }).map(([label, hex]) => {
      return { at: hexCentre(hex), heading: 180, label };
    }),
  );
});
