import { reportOf, vesselOf } from 'enfilade/combat';
import { listOrders } from 'enfilade/orders';
import { outlookOf } from 'enfilade/rules/movement';
import { live, order, PAID, pass, speed, ternAfter, verdict } from './manoeuvres.fixture.ts';

test('1: the speed in force decides each step, and the last is the next turn’s', () => {
  // Speed 12 has 4 steps by impulse 12, and speed 20 has 13 after it.
  expect(ternAfter([speed(12, { 13: 20 }), pass(32)])).toMatchObject({ at: '5053', speed: 20 });
  expect(ternAfter([speed(12, { 13: 20 }), pass(63)])).toMatchObject({ at: '5033', speed: 20 });
});

test.each([
  [16, { 3: 17 }, 'Choose an impulse from 4 to 28.'],
  [16, { 29: 17 }, 'Choose an impulse from 4 to 28.'],
  [16, { 4: 17, 11: 18 }, 'that is 7 impulses after its change on 4'],
  [16, { 4: 16 }, 'it is at 16 already'],
  [16, { 4: 17, 10: 18, 16: 17, 22: 18, 28: 17 }, 'plots 5 changes, and may make 4'],
  [17, { 8: 7 }, 'Plot 8 or more.'],
  [6, { 8: 1 }, 'Plot 2 or more.'],
  [16, { 8: 26 }, 'its engines give 24 from warp and 1 from impulse'],
  [16, { 8: 8, 16: 19 }, 'lowest speed in the 32 impulses before is 8, and it may gain 10'],
  [25, { 10: 24, 21: 25 }, 'plot comes to 26 steps'],
])('1 and 2: speed %i with %j is refused', (to, changes, reason) => {
  const refusal = verdict([speed(to, changes)]);
  expect(refusal).toMatch(/^manoeuvres: /);
  expect(refusal).toContain(reason);
});

test.each([
  [16, { 4: 17, 12: 18, 20: 17, 28: 18 }],
  [17, { 8: 8, 16: 18 }],
  [4, { 8: 0 }],
  [16, {}],
])('1 and 2: speed %i with %j is allowed', (to, changes) => {
  expect(verdict([speed(to, changes)])).toBe('done');
});

test('1: changes need a named opening speed, and a ship that is served', () => {
  expect(verdict([order('allocate', { changes: { 8: 20 } })], {}, PAID)).toMatch(
    /^manoeuvres: "changes" need an opening speed/,
  );
  const shuttle = { sizeClass: 6, hull: 6, speed: 4, systems: undefined, shields: undefined };
  expect(verdict([speed(4, { 8: 6 })], shuttle)).toMatch(/^manoeuvres: tern is of size class 6/);
  expect(verdict([order('allocate', { manoeuvre: 1 })], { sizeClass: 1 }, PAID)).toMatch(
    /^manoeuvres: tern is of size class 1/,
  );
});

test('2: the lowest speed is remembered for 32 impulses, across the turn', () => {
  // Speed 4 ends impulse 11, and so holds the ship to 14 until impulse 12 of the next turn.
  const slow = [speed(4, { 12: 14 }), pass(32)];
  expect(verdict([...slow, speed(15)])).toMatch(/^manoeuvres: .* is 4, .* Order 14 or less/);
  expect(verdict([...slow, speed(14, { 11: 15 })])).toMatch(/^manoeuvres: .* Plot 14 or less/);
  expect(verdict([...slow, speed(14, { 12: 25 })])).toBe('done');
  expect(verdict([...slow, speed(26)])).toMatch(/^movement: /);
});

test('2: before a ship entered, its speed field counts', () => {
  expect(verdict([speed(12, { 28: 13 })], { speed: 2 })).toMatch(/Plot 12 or less/);
});

test('2: later damage alters no plot', () => {
  const crippled = order('set', { systems: { 'left-warp': 0, 'right-warp': 0 } });
  expect(ternAfter([speed(12, { 13: 20 }), pass(), crippled, pass(11)]).speed).toBe(20);
});

test('3: a plot costs its steps, and "manoeuvre" is warp that lasts the turn', () => {
  // 17 steps take 16 warp and an impulse box, which leaves 8 warp.
  const allocate = (manoeuvre) => order('allocate', { speed: 12, changes: { 13: 20 }, manoeuvre });
  expect(verdict([allocate(8.5)], {}, PAID)).toMatch(/^energy: .* needs 24.5 in warp/);
  expect(ternAfter([allocate(8), pass(31)], {}, PAID)).toMatchObject({
    manoeuvre: 8,
    batteries: 3,
  });
  expect(ternAfter([allocate(8), pass(32)], {}, PAID).manoeuvre).toBeUndefined();
});

test('9: a change to 0 sets the count to 0, and the next step is no slip', () => {
  const stopped = [speed(4, { 8: 0, 16: 10 }), pass(8)];
  // Speed 10 steps on 16, 20, 23, 26 and 29, and its turn mode is 3.
  const turning = [...stopped, order('steer', { turn: 'right' })];
  expect(ternAfter([...turning, pass(16)]).facing).toBe('A');
  expect(ternAfter([...turning, pass(17)]).facing).toBe('B');
  expect(ternAfter([...stopped, order('steer', { slip: 'right' }), pass(7)]).at).toBe('5069');
});

test('10: setting the speed ends a plot, and counts for the 32 impulses before', () => {
  const set = [speed(4, { 12: 8 }), pass(10), order('set', { speed: 15 })];
  expect(ternAfter(set).nextSpeed).toBeUndefined();
  expect(ternAfter([...set, pass(5)]).speed).toBe(15);
  expect(verdict([...set, pass(22), speed(25)])).toBe('done');
});

test('a ship that stops fighting loses its changes', () => {
  const struck = [speed(12, { 13: 20 }), pass(11), order('surrender')];
  expect(ternAfter(struck).nextSpeed).toBeUndefined();
  expect(ternAfter([...struck, pass(2)]).speed).toBe(0);
});

describe.each([
  ['speed', { to: 12 }, undefined],
  ['allocate', { speed: 12 }, PAID],
])('a change plotted with %s', (name, opening, rules) => {
  function seenByRed(changes, impulses) {
    const battle = live({}, rules);
    battle.side('blue').send(name, { ship: 'tern', ...opening, ...(changes && { changes }) });
    battle.send('advance', { impulses });
    const { log, state } = battle.side('red');
    return {
      entries: Array.from({ length: log.length }, (_, at) => log.entry(at + 1)),
      report: reportOf(state).ships.tern,
      steps: outlookOf(state, vesselOf(state, 'tern')).steps,
    };
  }

  test('reaches no other view before it is announced', () => {
    expect(seenByRed({ 13: 20 }, 10)).toEqual(seenByRed(undefined, 10));
  });

  test('is announced alone, an impulse ahead', () => {
    const seen = seenByRed({ 13: 20, 21: 10 }, 11);
    expect(seen).toEqual(seenByRed({ 13: 20 }, 11));
    expect(seen.report).toMatchObject({ speed: 12, nextSpeed: 20 });
    expect(seen.steps).toHaveLength(13);
  });
});

test('the list of orders offers the fastest and the slowest change', () => {
  const offered = listOrders(live(), { side: 'blue', only: ['speed'] })
    .filter(({ data }) => data.to === 16 && data.changes)
    .map(({ data }) => data.changes);
  expect(offered).toEqual([{ 17: 25 }, { 17: 8 }]);
});

test('1: the speed in force decides the turn mode', () => {
  // It turns on impulse 2, and has flown 3 hexes by impulse 8. Speed 16 needs 4, and speed 8 needs 2.
  const steer = order('steer', { turn: 'right' });
  const twice = (changes) => [speed(16, changes), steer, pass(), steer, pass(6)];
  expect([ternAfter(twice({})).facing, ternAfter(twice({ 8: 8 })).facing]).toEqual(['B', 'C']);
});

test('energy 2: a ship that cannot pay its upkeep plots no speed, even one with no step', () => {
  const plot = speed(0, { 4: 1, 12: 0 });
  expect(verdict([plot], { systems: { impulse: 2 } }, PAID)).toMatch(/^energy: .* upkeep is 4/);
});
