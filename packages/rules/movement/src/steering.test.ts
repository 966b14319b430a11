import { explain } from 'enfilade/engine';
import { SteeringWaited, turnModeAt, UnitTurned } from './index.ts';
import { flying, live, pass, slip, speed, turn, where } from './movement.fixture.ts';

const turnedOnce = (changes) =>
  flying(changes)
    .after(...turn('right'))
    .after(...pass(1));
const turnsOn = (then) => then.eventsOf(UnitTurned).map(({ impulse }) => impulse);

describe('movement 4: steer', () => {
  test('it stands until a step, and is then spent', () => {
    const steered = flying({ speed: 4 }).after(...turn('left'));
    expect(where(steered.when(...pass(6)))).toBe('1050A');
    expect(where(steered.when(...pass(7)))).toBe('0950F');
    expect(turnsOn(steered.when(...pass(64)))).toEqual([8]);
  });

  test('a new one replaces it, and a bare one cancels it', () => {
    const steered = flying().after(...turn('left'));
    expect(where(steered.after(...slip('right')).when(...pass(1)))).toBe('1150A');
    expect(where(steered.after('steer', { ship: 'asp' }).when(...pass(1)))).toBe('1049A');
  });

  test('a turn and a slip at once is a mistake', () => {
    const { outcome } = flying().when('steer', { ship: 'asp', turn: 'left', slip: 'left' });
    expect(outcome.status).toBe('invalid');
  });

  test("it is secret, and so is its wait: the other side's view is that of no order at all", () => {
    const [steered, straight] = [live(), live()];
    for (const battle of [steered, straight]) {
      battle.send(...turn('right'), { side: 'blue' });
      battle.send('advance');
      if (battle === steered) battle.send(...turn('left'), { side: 'blue' });
      battle.send(...pass(6));
    }
    expect(steered.side('blue').save()).toContain('steering-waited');
    expect(steered.side('red').save()).toBe(straight.side('red').save());
  });
});

describe('movement 5: turns', () => {
  test.each([
    ['shuttle', [2, 12, 24]],
    ['AA', [2, 9, 17, 25]],
    ['A', [2, 7, 13, 20, 27]],
    ['B', [2, 6, 11, 16, 22, 29]],
    ['C', [2, 5, 10, 15, 21, 28]],
    ['D', [2, 5, 9, 13, 18, 25]],
    ['E', [2, 4, 7, 11, 15, 21, 30]],
    ['F', [2, 4, 6, 10, 14, 18, 24, 30]],
  ])('the least speed for each mode of %s', (rating, least) => {
    const speeds = Array.from({ length: 31 }, (_, at) => at + 1);
    const rises = speeds.filter((each) => turnModeAt(rating, each) > turnModeAt(rating, each - 1));
    expect([rises, turnModeAt(rating, 31)]).toEqual([least, least.length]);
  });

  test.each([
    [{}, 10],
    [{ turnMode: 'aa' }, 6],
    [{ turnMode: 'F' }, 12],
    [{ sizeClass: 6, hull: 6 }, 6],
  ])('the hex entered with a turn is the first of the new count: %j', (changes, impulse) => {
    const again = turnedOnce(changes).after(...turn('right'));
    expect(turnsOn(again.when(...pass(20)))).toEqual([impulse]);
  });

  test('the count carries across turns, and the mode is that of the present speed', () => {
    const then = flying()
      .after(...pass(28))
      .after(...turn('right'))
      .after(...pass(4))
      .after(...speed(8))
      .after(...turn('right'))
      .when(...pass(31));
    expect(turnsOn(then)).toEqual([4]);
  });

  test('a whole turn at speed 0 sets the count to 0, and at speed 1 the mode is 0', () => {
    const rested = flying({ speed: 0 })
      .after(...pass(32))
      .after(...turn('left'));
    expect(turnsOn(rested.after(...speed(8)).when(...pass(31)))).toEqual([12]);
    expect(where(rested.after(...speed(1)).when(...pass(31)))).toBe('0950F');
  });

  test("an uncontrolled ship's mode is one more", () => {
    const then = turnedOnce({ systems: { bridge: 1 } })
      .after('damage', { ship: 'asp', amount: 1 }, { chart: [2] })
      .after(...turn('right'))
      .when(...pass(20));
    expect(turnsOn(then)).toEqual([12]);
  });

  test('explain tells why a turn had to wait', () => {
    const { battle, events } = turnedOnce()
      .after(...turn('right'))
      .when(...pass(8));
    const links = explain(battle, events.find(UnitTurned.is).n);
    expect(links.flatMap(({ lines }) => lines.map(({ text }) => text))).toEqual([
      "asp's helm stands to turn right.",
      "asp's steering has to wait on impulse 4: its count is 1 hex, and turn mode D at speed 16 needs 4 (movement 5).",
      'asp turns right to C on impulse 10.',
      'Its turn mode is 4, and it has flown 4 hexes.',
    ]);
  });
});

describe('movement 6: slips', () => {
  const slipped = flying()
    .after(...slip('left'))
    .after(...pass(1));

  test('two need a step between them that is no slip', () => {
    const again = slipped.after(...slip('left'));
    expect(where(again.when(...pass(2)))).toBe('0949A');
    expect(where(again.when(...pass(4)))).toBe('0848A');
  });

  test('a step with a turn is such a step', () => {
    const then = slipped
      .after(...turn('right'))
      .after(...pass(2))
      .after(...slip('right'))
      .when(...pass(2));
    expect([where(then), then.eventsOf(SteeringWaited)]).toEqual(['1150B', []]);
  });

  test('a slip counts toward the turn mode', () => {
    const then = turnedOnce()
      .after(...slip('left'))
      .after(...pass(2))
      .after(...turn('right'))
      .when(...pass(20));
    expect(turnsOn(then)).toEqual([10]);
  });
});

describe('movement 7: speed 0', () => {
  test('a standing turn is made in place as impulse 32 begins, whatever the count', () => {
    const steered = flying({ speed: 0 })
      .after(...pass(32))
      .after(...turn('right'));
    expect(where(steered.when(...pass(30)))).toBe('1050A');
    expect(where(steered.when(...pass(31)))).toBe('1050B');
  });

  test('a slip stands until the ship has a step that may be one', () => {
    const then = flying({ speed: 0 })
      .after(...slip('right'))
      .after(...pass(32))
      .after(...speed(2))
      .when(...pass(31));
    expect(where(then)).toBe('1149A');
  });

  test('size class 1 cannot steer', () => {
    flying({ sizeClass: 1 })
      .when(...turn('left'))
      .thenRefused(
        'movement',
        'asp is of size class 1, and cannot steer (movement 7). The referee can turn it with "move".',
      );
  });
});

describe('movement 6: C4.36', () => {
  // Speed 8 steps on impulses 4 and 8.
  const setOut = (battle) => battle.after(...speed(8)).after(...slip('left'));

  test('the first step after a whole turn at speed 0 is no slip, and the second may be', () => {
    const rested = setOut(flying({ speed: 0 }).after(...pass(32)));
    const first = rested.when(...pass(3));
    expect(where(first)).toBe('1049A');
    expect(first.eventsOf(SteeringWaited)).toMatchObject([
      { impulse: 4, reason: expect.stringContaining('C4.36') },
    ]);
    expect(where(rested.when(...pass(7)))).toBe('0949A');
  });

  test('the first after setup may be a slip', () => {
    expect(where(setOut(flying({ speed: 0 })).when(...pass(3)))).toBe('0950A');
  });
});
