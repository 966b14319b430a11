import { CourseAhead, FireSettled, isReady, vesselOf } from 'enfilade/combat';
import {
  answer,
  defineFields,
  defineRule,
  during,
  exportLog,
  modify,
  optional,
  verify,
  veto,
  whole,
} from 'enfilade/engine';
import { UnitsStepped } from 'enfilade/rulesets/impulse';
import {
  AboutToStep,
  AfterImpacts,
  AfterSpeeds,
  AfterSteps,
  BeforeSteps,
  CarriedBy,
  ChangeSpeed,
  FlightPlanForm,
  hexesInTurn,
  LeftBehind,
  limitSpeed,
  MayHaveSpeed,
  MayTurnAtRest,
  movement,
  MovementOver,
  outlookOf,
  pathOf,
  ResetCourse,
  ShipsStepped,
  SpeedChanged,
  SpeedChanges,
  StepDirection,
  StepLost,
  SteppingSpeed,
  TurnInPlace,
  UnitSlipped,
  UnitTurned,
} from './index.ts';
import { flying, live, pass, slip, speed, speedIn, turn, where } from './movement.fixture.ts';

const trial = (hooks, defines = []) =>
  defineRule({ id: 'trial', version: '1.0.0', requires: [movement], defines, rules: () => hooks });
const on = (when, output) =>
  during(AboutToStep, ({ impulse }) => (impulse === when ? output : undefined));
const impulsesOf = (then, event) => then.eventsOf(event).map(({ impulse }) => impulse);
const placeOf = ({ report: { ships } }, id) => ships[id].at + ships[id].facing;
const outlook = ({ state }, id = 'asp') => outlookOf(state, vesselOf(state, id));
const walled = movement.with({ walls: true });

/** Plays out the turn, and checks that a unit enters the hexes that were shown ahead of it. */
function flown(battle, id = 'asp') {
  const shown = pathOf(battle.state, vesselOf(battle.state, id));
  expect(battle.state.get(CourseAhead, vesselOf(battle.state, id))).toHaveLength(shown.length);
  const made = [];
  battle.on(UnitsStepped).subscribe(({ data }) => made.push(...data.steps));
  battle.send(...pass(31));
  const hexes = made.filter(({ ship }) => ship === id).map(({ to, facing }) => to + facing);
  expect(shown.map(({ at, facing }) => at + facing)).toEqual(hexes);
  return hexes;
}

describe('speeds', () => {
  test("a speed changed in mid-turn decides the steps, and is last turn's in the next", () => {
    const slowed = flying({}, [trial([on(17, ChangeSpeed({ ship: 'asp', speed: 4 }))])]);
    // Eight steps to impulse 16, and then those of speed 4 on 24 and 32.
    const then = slowed.when(...pass(31));
    expect([where(then), speedIn(then)]).toEqual(['1040A', 4]);
    slowed
      .after(...pass(32))
      .when(...speed(15))
      .thenRefused(
        'movement',
        "asp cannot make speed 15: last turn's was 4, and it may gain 10 (movement 1). Order 14 or less.",
      );
  });

  test('a rule that logs the change itself is at fault', () => {
    const forged = on(2, SpeedChanged({ ship: 'asp', impulse: 2, speed: 4, was: 16 }));
    const outcome = live({}, [trial([forged])]).send(...pass(1));
    expect(outcome).toMatchObject({ status: 'fault', rule: 'trial' });
  });

  test('a ship that starts in mid-turn has not spent a whole turn stopped', () => {
    const rules = [trial([on(20, ChangeSpeed({ ship: 'asp', speed: 2 }))])];
    const next = flying({ speed: 0 }, rules).after(...pass(32));
    expect(impulsesOf(next.after(...slip('left')).when(...pass(15)), UnitSlipped)).toEqual([16]);
  });

  test('the stepping speed governs steps and turn mode, and the report keeps the speed', () => {
    const halved = [
      trial([modify(SteppingSpeed, (at) => ({ amount: -at.speed / 2, reason: 'mud' }))]),
    ];
    const turning = flying({}, halved)
      .after(...turn('right'))
      .after(...pass(3))
      .after(...turn('right'));
    // At 8 it steps on every fourth impulse, and turn mode D is 2.
    const then = turning.when(...pass(8));
    expect([impulsesOf(then, UnitTurned), speedIn(then)]).toEqual([[12], 16]);
    expect(outlook(live({}, halved)).steps).toEqual([4, 8, 12, 16, 20, 24, 28, 32]);
  });

  test("a limit refuses in its rule's name, and cuts a speed that is kept", () => {
    const limited = flying({}, [
      trial(limitSpeed(() => ({ most: 9, reason: 'the dust is thick' }))),
    ]);
    limited
      .when(...speed(10))
      .thenRefused('trial', 'asp cannot make speed 10: the dust is thick. Order 9 or less.');
    expect(speedIn(limited.when(...pass(1)))).toBe(9);
  });
});

describe('a flight plan', () => {
  const Sprint = defineFields(FlightPlanForm, { sprint: optional(whole(2, 32)) });
  const sprints = trial(
    [
      answer(SpeedChanges, ({ plan }) => {
        const { sprint } = Sprint.of(plan);
        return sprint ? { [sprint]: 24 } : undefined;
      }),
      veto(MayHaveSpeed, ({ plan }) => (plan?.sprint === 2 ? 'Too soon.' : undefined)),
    ],
    [Sprint],
  );
  function planned(plan) {
    const battle = live({}, [sprints]);
    battle.send('speed', { ship: 'asp', to: 8, ...plan }, { side: 'blue' });
    return battle;
  }

  test('its changes are flown, shown ahead and counted, and last one turn', () => {
    const battle = planned({ sprint: 17 });
    // Four steps at 8, and twelve at 24.
    expect(hexesInTurn(battle.state, vesselOf(battle.state, 'asp'), 8, { sprint: 17 })).toBe(16);
    expect(flown(battle)).toHaveLength(16);
    battle.send(...pass(1));
    expect(outlook(battle).steps).toHaveLength(24);
    battle.send(...speed(4));
    expect(flown(battle)).toHaveLength(4);
  });

  test('a second order replaces it, and a rule can refuse it', () => {
    const battle = planned({ sprint: 17 });
    expect(battle.send('speed', { ship: 'asp', to: 8, sprint: 2 })).toMatchObject({
      rule: 'trial',
    });
    battle.send(...speed(8));
    expect(flown(battle)).toHaveLength(8);
  });

  test('the other side cannot tell that there is one, once the order is unsealed', () => {
    const [secret, plain] = [planned({ sprint: 17 }), planned({})];
    for (const battle of [secret, plain]) battle.send(...pass(15));
    const seen = (battle, side) => exportLog(battle.save(), side).text();
    expect(seen(secret, 'red')).toContain('"to":8');
    expect(seen(secret, 'red')).toBe(seen(plain, 'red'));
    expect(seen(secret, 'blue')).toContain('"sprint":17');
    expect(verify(secret.save(), { rules: [sprints] }).status).toBe('verified');
  });
});

describe('steps', () => {
  test('a rule changes one step, stops another and adds a third', () => {
    const ways = { 8: 'C', 16: 'none', 17: 'D' };
    const battle = live({ speed: 4 }, [trial([answer(StepDirection, (at) => ways[at.impulse])])]);
    expect(outlook(battle).steps).toEqual([8, 17, 24, 32]);
    expect(flown(battle)).toEqual(['1151A', '1152A', '1151A', '1150A']);
  });

  test('a step that is stopped leaves the steering standing', () => {
    const stop = answer(StepDirection, ({ impulse }) => (impulse === 2 ? 'none' : undefined));
    const then = flying({}, [trial([stop])])
      .after(...turn('left'))
      .when(...pass(3));
    expect(impulsesOf(then, UnitTurned)).toEqual([4]);
  });

  const tows = (carriers) => trial([answer(CarriedBy, ({ id }) => carriers[id])]);

  test("a carried unit takes its carrier's steps for its own, and keeps its facing", () => {
    const battle = live({ speed: 2 }, [tows({ boa: 'asp' })], { facing: 'D', speed: 9 });
    battle.send(...slip('right'));
    expect(flown(battle, 'boa')).toEqual(['5150D', '5149D']);
  });

  test('a carried step moves no count', () => {
    const zero = on(2, ResetCourse({ ship: 'boa', zeroCount: true, barSlip: true }));
    let held = true;
    const rule = trial([
      zero,
      answer(CarriedBy, ({ id }) => (held && id === 'boa' ? 'asp' : undefined)),
    ]);
    const battle = live({}, [rule], { speed: 16 });
    battle.send(...pass(15));
    held = false;
    expect(outlook(battle, 'boa')).toMatchObject({ hexesToTurn: 4, turnsOn: 26, slipsOn: 20 });
  });

  test('a surrendered unit is carried, and carries another in its turn', () => {
    const then = flying({}, [tows({ boa: 'asp', cub: 'boa' })])
      .after('add', { id: 'cub', side: 'red', at: '3030' })
      .after('surrender', { ship: 'boa' })
      .when(...pass(1));
    expect([placeOf(then, 'boa'), placeOf(then, 'cub')]).toEqual(['5049A', '3029A']);
  });

  test('two that carry each other stay where they are', () => {
    expect(where(flying({}, [tows({ boa: 'asp', asp: 'boa' })]).when(...pass(4)))).toBe('1050A');
  });

  test.each([
    ['the carried unit would leave the map', movement, '1050', '5001', [2]],
    ['the carried unit would meet a wall', walled, '1050', '5001', [2]],
    ['the carrier leaves the map', movement, '1001', '5050', [2]],
    ['the carrier meets a wall', walled, '1001', '5050', []],
  ])('nothing is carried when %s', (_, map, at, other, leftBehind) => {
    const then = flying({ at }, [map, tows({ boa: 'asp' })], { at: other }).when(...pass(1));
    expect([placeOf(then, 'boa'), impulsesOf(then, LeftBehind)]).toEqual([`${other}A`, leftBehind]);
  });
});

describe('turns and counts', () => {
  const spin = [
    TurnInPlace({ ship: 'asp', facing: 'D' }),
    ResetCourse({ ship: 'asp', zeroCount: true, cancelSteer: true }),
  ];

  test('a unit turned in place steps on its new facing, as the first hex of its count', () => {
    const spun = flying({}, [trial([on(2, spin)])]).after(...slip('left'));
    const then = spun.when(...pass(1));
    expect(where(then)).toBe('1051D');
    expect(outlook(then.battle)).toMatchObject({ hexesToTurn: 3, turnsOn: 10 });
  });

  test('a barred slip waits one step', () => {
    const rules = [trial([on(2, ResetCourse({ ship: 'asp', barSlip: true }))])];
    const then = flying({}, rules)
      .after(...slip('left'))
      .when(...pass(5));
    expect(impulsesOf(then, UnitSlipped)).toEqual([4]);
  });

  test('a rule bars the free turn at rest', () => {
    const rules = [trial([veto(MayTurnAtRest, () => 'It is anchored.')])];
    expect(outlook(live({ speed: 0 }, rules)).turnsOn).toBeUndefined();
    expect(
      where(
        flying({ speed: 0 }, rules)
          .after(...turn('left'))
          .when(...pass(31)),
      ),
    ).toBe('1050A');
  });
});

test('the phases come in order, whatever the order of the hooks', () => {
  const order = [
    AfterSpeeds,
    FireSettled,
    FireSettled,
    BeforeSteps,
    AboutToStep,
    ShipsStepped,
    AfterSteps,
    AfterImpacts,
    MovementOver,
    FireSettled,
  ];
  const seen = [];
  const hooks = [...new Set(order)].map((phase) => during(phase, () => void seen.push(phase.id)));
  live({}, [trial(hooks.reverse())]).send(...pass(1));
  expect(seen).toEqual(order.map(({ id }) => id));
});

describe('movement 10: walls', () => {
  test('a step off the map is lost, and the unit keeps its hex and speed', () => {
    const then = flying({ at: '1001' }, [walled]).when(...pass(3));
    expect([where(then), speedIn(then), impulsesOf(then, StepLost)]).toEqual(['1001A', 16, [2, 4]]);
    expect(then.report.ships.asp.withdrawn).toBeFalsy();
  });

  test('its turn is still made, and it counts toward the next', () => {
    const turned = flying({ at: '1101' }, [walled])
      .after(...turn('right'))
      .after(...pass(1));
    const then = turned.after(...turn('right')).when(...pass(8));
    expect([impulsesOf(then, UnitTurned), where(then)]).toEqual([[10], '1201C']);
  });

  test('its slip is used up', () => {
    const slipped = flying({ at: '0150' }, [walled])
      .after(...slip('left'))
      .after(...pass(1));
    const then = slipped.after(...slip('right')).when(...pass(4));
    expect([impulsesOf(then, UnitSlipped), where(then)]).toEqual([[6], '0248A']);
  });

  test('the course ahead goes on past a lost step', () => {
    const battle = live({ at: '0150', speed: 3 }, [walled]);
    battle.send(...slip('left'));
    expect(flown(battle)).toEqual(['0149A', '0148A']);
  });

  test('a lost step does not stop a side that stands ready', () => {
    const battle = live({ at: '1001' }, [walled]);
    battle.send('ready', { impulses: 32 }, { side: 'red' });
    battle.send('ready', { impulses: 8 }, { side: 'blue' });
    expect(isReady(battle.state, 'red')).toBe(true);
  });

  test('withdraw is refused', () => {
    flying({}, [walled])
      .when('withdraw', { ship: 'asp' })
      .thenRefused(
        'movement',
        'asp cannot withdraw: the map has walls (movement 10). It can fight on, or "surrender".',
      );
  });
});
