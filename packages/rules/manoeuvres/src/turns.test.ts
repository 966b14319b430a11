import { waitingFor } from 'enfilade/combat';
import { answer, defineRule, modify } from 'enfilade/engine';
import { BatteriesGiveWarp, energy } from 'enfilade/rules/energy';
import { CurrentImpulse } from 'enfilade/rulesets/impulse';
import { BreakdownRoll, HetMade, ManoeuvreDropped, manoeuvres } from './index.ts';
import {
  FRAIL,
  het,
  live,
  order,
  PAID,
  pass,
  play,
  speed,
  tac,
  ternAfter,
  verdict,
} from './manoeuvres.fixture.ts';

const STILL = { speed: 0 };
const rolling = (die, impulses = 1) => pass(impulses, { breakdown: [die] });
const setAside = (manoeuvre, to = 16) => order('allocate', { speed: to, manoeuvre });
const plugin = (requires, hook) =>
  defineRule({ id: 'plugin', version: '1.0.0', requires, rules: () => [hook] });

test('3: a turn is paid from "manoeuvre", and then from batteries that give warp', () => {
  expect(verdict([setAside(4), het('D')], {}, PAID)).toMatch(
    /^manoeuvres: tern needs 5 for a high energy turn, and has 4 in its "manoeuvre" line/,
  );
  const reserves = plugin(
    [energy],
    answer(BatteriesGiveWarp, () => true),
  );
  const tern = ternAfter([setAside(4), het('D'), rolling(1)], {}, [...PAID, reserves]);
  expect([tern.facing, tern.manoeuvre, tern.batteries]).toEqual(['D', undefined, 3]);
});

test('3: a ship that moves free pays nothing, but needs its upkeep', () => {
  expect(ternAfter([het('D'), rolling(1)], { systems: { apr: 4 } }, PAID).facing).toBe('D');
  expect(verdict([het('D')], { systems: { apr: 3 } }, PAID)).toMatch(/^manoeuvres: .* upkeep is 4/);
});

test('4: on impulse 1 the order brings on the defaults', () => {
  const free = { systems: { apr: 4 } };
  expect(verdict([het('D'), speed(10)], free, PAID)).toMatch(/^energy: tern took the defaults/);
});

test('4: no turn is made on impulse 1, or without a warp box', () => {
  expect(verdict([pass(30), het('D')])).toBe('done');
  expect(verdict([pass(31), het('D')])).toMatch(/^manoeuvres: .* none is made on impulse 1/);
  expect(verdict([tac()], { ...STILL, systems: { impulse: 2 } })).toMatch(/no warp box left/);
});

test('4: an order replaces a waiting one of either kind, or cancels it', () => {
  expect(ternAfter([het('D'), tac('left'), pass()], STILL).facing).toBe('F');
  expect(ternAfter([het('D'), order('tac'), pass()], STILL).facing).toBe('A');
});

test('4: one that cannot be made when due is dropped unpaid', () => {
  const crippled = order('set', { systems: { 'left-warp': 0, 'right-warp': 0 } });
  const then = play([setAside(5), pass(), het('D'), crippled, pass()], {}, PAID);
  expect(then.eventsOf(ManoeuvreDropped)).toHaveLength(1);
  expect(then.report.ships.tern).toMatchObject({ facing: 'A', manoeuvre: 5 });
});

test('4: a turn cancels the standing steer, and its step is the first of a new count', () => {
  const steer = order('steer', { turn: 'right' });
  const about = [steer, het('D'), rolling(1)];
  expect(ternAfter([...about, pass(12)])).toMatchObject({ at: '5077', facing: 'D' });
  // The turn mode is 4, and the steps of impulses 2, 4, 6 and 8 meet it.
  expect(ternAfter([...about, steer, pass(7)]).facing).toBe('D');
  expect(ternAfter([...about, steer, pass(8)]).facing).toBe('E');
});

test('5: it takes any other facing, 8 impulses after the last, and control', () => {
  expect(verdict([het('A')])).toMatch(/^manoeuvres: .* faces A already/);
  const late = [pass(28), het('D'), rolling(1)];
  expect(verdict([...late, pass(6), het('A')])).toMatch(/Order it on turn 2, impulse 5 or later/);
  expect(verdict([...late, pass(7), het('A')])).toBe('done');
  const hit = order('damage', { amount: 1 }, { chart: [2] });
  expect(verdict([hit, het('D')])).toMatch(/^manoeuvres: .* uncontrolled/);
});

test('5: only the first has 2 off its roll, and each breakdown lowers the rating', () => {
  const broken = { facing: [1], chart: [7, 7] };
  const first = [het('D'), rolling(5, 8), het('B')];
  expect(ternAfter([...first, rolling(3)], FRAIL)).toMatchObject({ facing: 'B', speed: 16 });
  const second = [...first, pass(1, { breakdown: [4], ...broken })];
  expect(ternAfter(second, FRAIL).breakdowns).toBe(1);
  const third = [...second, pass(16), het('D'), pass(1, { breakdown: [3], ...broken })];
  expect(ternAfter(third, FRAIL).breakdowns).toBe(2);
});

test('5: the rating is 5 unless given, and a plugin can change the roll', () => {
  const nimble = plugin(
    [manoeuvres],
    modify(BreakdownRoll, () => ({ amount: -1, reason: 'nimble' })),
  );
  const [{ roll, rating }] = play([het('D'), rolling(6)], {}, [manoeuvres, nimble]).eventsOf(
    HetMade,
  );
  expect([roll.total, rating.total]).toEqual([3, 5]);
});

test('6: a tactical manoeuvre costs the move cost, exactly', () => {
  const thrice = [setAside(2, 0), tac(), pass(6), tac(), pass(8), tac(), pass(8)];
  const tern = { ...STILL, moveCost: '2/3' };
  const { facing, manoeuvre } = ternAfter(thrice, tern, PAID);
  expect([facing, manoeuvre]).toEqual(['D', undefined]);
  expect(verdict([...thrice, tac()], tern, PAID)).toMatch(/^manoeuvres: tern needs 2\/3/);
});

test.each([
  [2, 7, false],
  [7, 8, true],
  [8, 15, false],
  [15, 16, true],
  [16, 23, false],
  [23, 24, true],
  [24, 32, false],
  [32, 34, true],
])('6: after one on impulse %i, one on %i is allowed: %s', (first, second, allowed) => {
  const wait = first > 2 ? [pass(first - 2)] : [];
  expect(verdict([...wait, tac(), pass(second - first), tac()], STILL)).toMatch(
    allowed ? /^done/ : /^manoeuvres: .* it made one on impulse/,
  );
});

test('6: it needs speed 0, and 4 impulses since a change or a halt stopped the ship', () => {
  expect(verdict([tac()])).toMatch(/^manoeuvres: .* its speed is 16/);
  expect(verdict([speed(0), tac()])).toBe('done');
  for (const stop of [
    [speed(4, { 8: 0 }), pass(6)],
    [pass(5), order('decelerate'), pass()],
  ]) {
    expect(verdict([...stop, tac()])).toMatch(/^manoeuvres: /);
    expect(verdict([...stop, pass(3), tac()])).toMatch(/Order it on turn 1, impulse 11 or later/);
    expect(verdict([...stop, pass(4), tac()])).toBe('done');
  }
});

test('6: the free turn needs a whole turn at speed 0, with no turn in place', () => {
  const facingAfter = (...first) =>
    ternAfter([...first, order('steer', { turn: 'left' }), pass(22)], STILL).facing;
  expect(facingAfter(pass(9))).toBe('F');
  expect(facingAfter(tac(), pass(9))).toBe('B');
  expect(facingAfter(het('D'), rolling(1, 9))).toBe('D');
  expect(facingAfter(speed(2, { 4: 0 }), pass(9))).toBe('A');
  expect(facingAfter(tac(), pass(41))).toBe('A');
});

test('a turn that is cancelled or dropped, and the warp set aside, reach no other view', () => {
  function seenByRed(...orders) {
    const battle = live({}, PAID);
    for (const [name, data] of orders) battle.side('blue').send(name, data);
    battle.send('set', { ship: 'tern', facing: 'D' });
    battle.send('advance', {});
    const { log } = battle.side('red');
    return Array.from({ length: log.length }, (_, at) => log.entry(at + 1));
  }
  const plain = seenByRed(setAside(0));
  expect(seenByRed(setAside(5), het('B'), order('het'))).toEqual(plain);
  expect(seenByRed(setAside(5), het('D'))).toEqual(plain);
});

test.each([
  ['a change', [speed(0, { 8: 4 }), pass(3)], 20],
  ['a tactical manoeuvre', [pass(3), tac()], 20],
  ['a high energy turn', [pass(3), het('D')], 5],
])('with %s, a ready for 16 impulses from impulse 4 runs as it should', (_, orders, reached) => {
  const battle = live(STILL);
  for (const [name, data] of orders) battle.send(name, data);
  for (const side of ['blue', 'red']) battle.side(side).send('ready', { impulses: 16 });
  expect(waitingFor(battle)).toEqual(['blue', 'red']);
  expect(battle.state.read(CurrentImpulse).now.impulse).toBe(reached);
});
