import { IsExpendable, shipName, vesselOf, VesselSpent } from 'enfilade/combat';
import {
  answer,
  createBattle,
  defineEvent,
  defineOrder,
  defineRule,
  defineState,
} from 'enfilade/engine';
import { handle, openReplay, replace, veto, when } from 'enfilade/engine';
import { CarriedBy } from 'enfilade/rules/movement';
import { given } from 'enfilade/testing';
import * as z from 'zod';
import { ChooseTarget, defineDrone, definePlasma, LaunchSeeker, MaySeek } from './index.ts';
import { RetargetSeeker, SeekerCourse, SeekerLaunched, seekingWeapons } from './index.ts';
import { flying, seekerStrength } from './index.ts';
import { armed, battle, launch, placeOf, shieldsLost, shipsWith, wait } from './seekers.fixture.ts';

const plugin = (defines, ...hooks) =>
  defineRule({
    id: 'mine',
    version: '1.0.0',
    requires: [seekingWeapons],
    defines,
    rules: () => hooks,
  });
const fast = armed('rack', { droneSpeed: 32 });
const drone = 'kite-rack-1';

/** Elk is an enemy of kite's too. */
const withElk = (at, rule) => {
  const [kite, ox] = shipsWith({ kite: fast });
  return given({ rules: [rule], ships: [kite, ox, { ...ox, id: 'elk', at }] });
};

describe('the table of types', () => {
  const types = plugin([
    defineDrone('V', { speed: 32, warhead: 30, spaces: 3 }),
    definePlasma('X', { bands: [2, 5], strengths: [60, 45] }),
  ]);
  const carrying = (id, fields) => battle({ kite: armed(id, fields) }, [types]);

  test('2: a rack holds and launches a drone that a rule adds', () => {
    const sent = carrying('rack', { drones: ['I', 'V'] }).after(...launch('rack', { drone: 'V' }));
    const hit = sent.when(...wait(4));
    expect([hit.report.ships.kite.weapons.rack.drones, shieldsLost(hit)]).toEqual([
      ['I'],
      { 1: 30 },
    ]);
  });

  test('2: it takes its own spaces, and a slip of its name is met with the right one', () => {
    expect(() => carrying('rack', { drones: ['V', 'V'] }).when(...wait(1))).toThrow(
      'These take 6 spaces',
    );
    expect(() => carrying('rack', { drones: ['X'] }).when(...wait(1))).toThrow(
      /intelligent-swordfish.*V/,
    );
    expect(() => battle({ kite: armed('rack', { drones: ['V'] }) }).when(...wait(1))).toThrow(
      /drones/,
    );
  });

  test('7: a warhead that a rule adds fades by its own table, and is gone past it', () => {
    const sent = (at) =>
      battle({ kite: armed('tube', { warhead: 'x' }), ox: { at } }, [types]).after(
        ...launch('tube'),
      );
    expect(shieldsLost(sent('1012').when(...wait(2)))).toEqual({ 1: 60 });
    expect(shieldsLost(sent('1014').when(...wait(4)))).toEqual({ 1: 45 });
    expect(shieldsLost(sent('1016').when(...wait(6)))).toEqual({});
  });

  test('a log replays without the rule that added its types', () => {
    const played = createBattle({
      rules: [types],
      ships: shipsWith({ kite: armed('rack', { drones: ['V', 'I'] }) }),
    });
    played.send('launch', { ship: 'kite', weapon: 'rack', target: 'ox' });
    const { state } = openReplay(played.log.text(), { rules: [seekingWeapons] });
    expect(flying(state).map((flight) => seekerStrength(state, flight).total)).toEqual([30]);
  });

  test('figures that no seeker could fly by are refused as they are defined', () => {
    expect(() => defineDrone('V', { speed: 40 })).toThrow('"V" has a wrong speed');
    expect(() => definePlasma('X', { bands: [1], strengths: [] })).toThrow('for each of its bands');
  });
});

describe('14: targets and courses', () => {
  const Lure = defineOrder('lure', { schema: z.object({ target: z.optional(shipName) }) });
  const lure = plugin(
    [Lure],
    handle(Lure, ({ target }) => RetargetSeeker({ seeker: drone, target })),
  );

  test('a seeker that is given another target hits that one', () => {
    const lured = withElk('1016', lure)
      .after(...launch('rack'))
      .after('lure', { target: 'elk' });
    const hit = lured.when(...wait(6));
    expect([shieldsLost(hit), shieldsLost(hit, 'elk')]).toEqual([{}, { 1: 12 }]);
  });

  test("one that changes target in that target's hex hits as the next impulse begins", () => {
    const there = withElk('1012', lure)
      .after(...launch('rack'))
      .after(...wait(2));
    const hit = there.after('lure', { target: 'elk' }).when(...wait(1));
    expect([placeOf(hit, drone), shieldsLost(hit, 'elk')]).toEqual(['1012D', { 1: 12 }]);
  });

  test('one that loses its target is gone', () => {
    withElk('1016', lure)
      .after(...launch('rack'))
      .when('lure', {})
      .thenEvents(VesselSpent({ ship: drone, reason: 'it has lost its target' }));
  });

  test('a target is chosen as the seeker is launched', () => {
    const draws = plugin(
      [],
      replace(ChooseTarget, () => 'elk'),
    );
    expect(withElk('1016', draws).when(...launch('rack')).report.ships[drone].target).toBe('elk');
  });

  test('it is chosen again as each impulse begins', () => {
    const shakes = plugin(
      [],
      replace(ChooseTarget, (flight, _, original) =>
        flight.flown < 2 ? original(flight) : undefined,
      ),
    );
    const shaken = withElk('1016', shakes)
      .after(...launch('rack'))
      .when(...wait(4));
    expect([placeOf(shaken, drone), shieldsLost(shaken)]).toEqual(['1012D', {}]);
  });

  test('and when it leaves the battle', () => {
    const next = plugin(
      [],
      replace(ChooseTarget, (_, view) => (vesselOf(view, 'ox').withdrawn ? 'elk' : 'ox')),
    );
    const left = withElk('1016', next)
      .after(...launch('rack'))
      .after('remove', { ship: 'ox' });
    expect(shieldsLost(left.when(...wait(6)), 'elk')).toEqual({ 1: 12 });
  });

  test('a rule steers a seeker', () => {
    const away = plugin(
      [],
      answer(SeekerCourse, () => 'A'),
    );
    const flown = withElk('1016', away)
      .after(...launch('rack'))
      .when(...wait(2));
    expect(placeOf(flown, drone)).toBe('1008A');
  });
});

describe('14: a seeker that is held', () => {
  const schema = z.object({ on: z.boolean() });
  const [Hold, Held] = [defineOrder('hold', { schema }), defineEvent('held', { schema })];
  const Grip = defineState('grip', {
    initial: () => ({ on: false }),
    reducers: (on) => [on(Held, (grip, held) => (grip.on = held.on))],
  });
  const holds = plugin(
    [Hold, Held, Grip],
    handle(Hold, (order) => Held(order)),
    veto(MaySeek, (_, { read }) => (read(Grip).on ? 'It is held.' : undefined)),
  );
  const held = (ox) =>
    battle({ kite: fast, ox }, [holds])
      .after(...launch('rack'))
      .after('hold', { on: true });

  test('makes no step', () => {
    expect(placeOf(held({}).when(...wait(5)), drone)).toBe('1010D');
  });

  test('is held by being carried, and its first step of its own is still straight', () => {
    const carries = plugin(
      [Hold, Held, Grip],
      handle(Hold, (order) => Held(order)),
      answer(CarriedBy, ({ id }, { read }) => (id === drone && read(Grip).on ? 'ox' : undefined)),
    );
    // Ox steps on impulse 4, and takes the drone with it. Homing would then turn it to D.
    const carried = battle({ kite: fast, ox: { speed: 8 } }, [carries])
      .after(...launch('rack', { facing: 'C' }))
      .after('hold', { on: true })
      .after(...wait(3));
    expect(placeOf(carried.when('hold', { on: false }), drone)).toBe('1009C');
    expect(placeOf(carried.after('hold', { on: false }).when(...wait(1)), drone)).toBe('1110C');
  });

  test('does not hit a target that steps onto it, until the impulse after it is freed', () => {
    // At speed 8 ox steps on impulses 4 and 8.
    const met = held({ at: '1011', speed: 8 }).after(...wait(4));
    const later = met.when(...wait(1));
    expect([placeOf(later, 'ox'), shieldsLost(later)]).toEqual(['1010A', {}]);
    expect(shieldsLost(met.after('hold', { on: false }).when(...wait(1)))).toEqual({ 1: 12 });
  });

  test('does not hit from its launch hex, until the impulse after it is freed', () => {
    const still = held({ at: '1010' }).after(...wait(3));
    expect(shieldsLost(still.when(...wait(1)))).toEqual({});
    const hit = still.after('hold', { on: false }).when(...wait(1));
    expect(Object.values(shieldsLost(hit))).toEqual([12]);
  });
});

describe('a seeker from no rack', () => {
  const Ram = defineOrder('ram', { schema: z.object({ target: shipName }) });
  const figures = { called: 'suicide shuttle', speed: 6, hull: 6, warhead: 18 };
  const shuttle = {
    seeker: 'boat',
    type: 'suicide',
    figures,
    launcher: 'kite',
    fields: { sizeClass: 6 },
  };
  const rams = plugin(
    [Ram],
    handle(Ram, ({ target }) => LaunchSeeker({ ...shuttle, target })),
  );

  test('6: has its own id, size, warhead and time, and is ammunition', () => {
    // 20 hexes at speed 6 take more than the three turns of a type I.
    const sent = battle({ ox: { at: '1030' } }, [rams]).after('ram', { target: 'ox' });
    const played = createBattle({ rules: [rams], ships: shipsWith() });
    played.send('ram', { target: 'ox' });
    const view = played.state;
    expect(vesselOf(view, 'boat')).toMatchObject({ sizeClass: 6, hull: 6, side: 'blue' });
    expect(view.get(IsExpendable, vesselOf(view, 'boat'))).toBe(true);
    expect(shieldsLost(sent.when(...wait(110)))).toEqual({ 1: 18 });
  });

  test('1: is refused a bad target', () => {
    battle({}, [rams])
      .when('ram', { target: 'kite' })
      .thenRefused('seeking-weapons', 'kite cannot launch at itself. Name another target.');
  });
});

test('a second launch of one drone is the fault of the rule that emits it', () => {
  const echo = plugin(
    [],
    when(SeekerLaunched, (data, _, { by }) => (by === 'mine' ? undefined : SeekerLaunched(data))),
  );
  const played = createBattle({ rules: [echo], ships: shipsWith() });
  expect(played.rehearse(...launch('rack'))).toMatchObject({
    status: 'fault',
    rule: 'mine',
    message: `mine emitted "seeker-launched" out of place, says seeking-weapons: ${drone} has been launched already. To give it another target, run RetargetSeeker.`,
  });
});
