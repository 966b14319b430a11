import { reportOf, vesselOf } from 'enfilade/combat';
import { explain } from 'enfilade/engine';
import { EnergyInHand } from 'enfilade/rules/energy';
import { BrokeDown } from './index.ts';
import {
  breakdown,
  FRAIL,
  het,
  live,
  order,
  PAID,
  pass,
  play,
  speed,
  systems,
  tac,
  ternAfter,
  verdict,
} from './manoeuvres.fixture.ts';

const decelerate = (shield?) => order('decelerate', shield && { shield });
function reinforcementAfter(orders, tern = {}) {
  const { state } = play(orders, tern, PAID).battle;
  return state.get(EnergyInHand, vesselOf(state, 'tern')).reinforcement;
}

test('7: a breakdown halts the ship, turns it, and takes a fifth of its warp and 2 points', () => {
  // 19 boxes lose 3: from the center, then from the left and the right, which tie with it at 6.
  const engines = { ...systems, 'left-warp': 6, 'right-warp': 6, 'center-warp': 7 };
  const tern = ternAfter(breakdown, { ...FRAIL, systems: engines });
  expect(tern).toMatchObject({ at: '5070', facing: 'C', speed: 0, halted: true, breakdowns: 1 });
  expect(tern.lost).toEqual({ 'left-warp': 1, 'right-warp': 1, 'center-warp': 1, cargo: 2 });
});

test('7: it loses its "manoeuvre" energy, its deceleration and its changes', () => {
  const allocate = order('allocate', { speed: 16, changes: { 24: 20 }, manoeuvre: 5 });
  const orders = [allocate, pass(), decelerate(1), ...breakdown];
  const frail = { ...FRAIL, moveCost: '2/3' };
  const { manoeuvre, stopping } = ternAfter(orders, frail, PAID);
  expect([manoeuvre, stopping]).toEqual([undefined, undefined]);
  expect(reinforcementAfter([...orders, pass(2)], frail)).toEqual({});
  expect(ternAfter([...orders, pass(25)], frail, PAID).speed).toBe(0);
});

test('7: it cannot fire in that impulse or the next 8', () => {
  const fire = order('fire', { target: 'ox', weapons: 'all' });
  expect(verdict([...breakdown, fire], FRAIL)).toMatch(/^manoeuvres: tern has broken down/);
  expect(verdict([...breakdown, pass(8), fire], FRAIL)).toMatch(/Wait for turn 1, impulse 11/);
  expect(verdict([...breakdown, pass(9), fire], FRAIL)).toBe('done');
});

test('explain tells why a turn broke a ship down', () => {
  const { battle, events } = play(breakdown, FRAIL);
  const links = explain(battle, events.find(BrokeDown.is).n);
  expect(links.flatMap(({ lines }) => lines.map(({ text }) => text))).toEqual([
    'tern readies a high energy turn to D.',
    'tern fails a high energy turn to D on impulse 2: it rolls 4 (die 6, −2 first of the battle), where 4 or more is a breakdown.',
    'tern breaks down, and is thrown to facing C. It cannot fire or launch until turn 1, impulse 10 is over.',
  ]);
});

test('8: a ship flies on for two impulses, and halts after their steps', () => {
  const declared = [pass(7), decelerate()];
  expect(ternAfter([...declared, pass()])).toMatchObject({ at: '5066', speed: 16, stopping: true });
  const tern = ternAfter([...declared, pass(2)]);
  expect(tern).toMatchObject({ at: '5065', speed: 0, halted: true });
  expect(tern.stopping).toBeUndefined();
});

test('8: half of the warp for the plot’s steps left buys reinforcement', () => {
  // After impulse 10, speed 16 has 11 steps.
  const halting = (shield?) => [pass(7), decelerate(shield), pass(2)];
  expect(reinforcementAfter(halting(2))).toEqual({ 2: 5 });
  expect(reinforcementAfter(halting())).toEqual({ general: 2 });
  expect(reinforcementAfter(halting(2), { shields: [9, 0, 9, 9, 9, 9] })).toEqual({ general: 2 });
  expect(reinforcementAfter(halting(2), { moveCost: '2/3' })).toEqual({ 2: 3 });
  expect(reinforcementAfter(halting(2), { systems: { apr: 4 } })).toEqual({});
  // Speed 24 has 17 after it.
  expect(reinforcementAfter([speed(16, { 11: 24 }), ...halting(2)])).toEqual({ 2: 8 });
});

test('8: a change that is due by the halt is made, and a later one is never announced', () => {
  const plotted = (impulse) => [speed(16, { [impulse]: 24 }), pass(7), decelerate()];
  expect(ternAfter([...plotted(9), pass()]).speed).toBe(24);
  expect(ternAfter([...plotted(11), pass(2)]).nextSpeed).toBeUndefined();
  expect(ternAfter([...plotted(11), pass(3)]).speed).toBe(0);
});

test('8: it is given on impulses 2 to 30, by a ship that is moving and not yet stopping', () => {
  expect(verdict([decelerate()])).toMatch(/^manoeuvres: .* this is impulse 1 /);
  expect(verdict([pass(30), decelerate()])).toMatch(/^manoeuvres: .* this is impulse 31/);
  expect(verdict([pass(29), decelerate()])).toBe('done');
  expect(verdict([pass(), decelerate()], { speed: 0 })).toMatch(/^manoeuvres: tern is at speed 0/);
  expect(verdict([pass(), decelerate(), decelerate(1)])).toMatch(/^manoeuvres: .* already/);
});

test('8: other sides see that it is stopping, and not for which shield', () => {
  function seenByRed(fields) {
    const battle = live({}, PAID);
    battle.send('advance', {});
    battle.side('blue').send('decelerate', { ship: 'tern', ...fields });
    const red = battle.side('red');
    expect(reportOf(red.state).ships.tern.stopping).toBe(true);
    battle.send('advance', { impulses: 2 });
    return Array.from({ length: red.log.length }, (_, at) => red.log.entry(at + 1));
  }
  expect(seenByRed({ shield: 3 })).toEqual(seenByRed({}));
});

test('9: a halt lasts through the next 16 impulses, and the ship starts again by a change', () => {
  // It halts on impulse 25, and so until impulse 9 of the next turn.
  const halted = [pass(22), decelerate(), pass(10)];
  expect(ternAfter([...halted, pass(8)]).halted).toBe(true);
  expect(ternAfter([...halted, pass(9)]).halted).toBeUndefined();
  expect(verdict([...halted, speed(1)])).toMatch(/^manoeuvres: .* until turn 2, impulse 9 is over/);
  expect(verdict([...halted, speed(0, { 9: 10 })])).toMatch(/^manoeuvres: .* halted/);
  expect(ternAfter([...halted, speed(0, { 10: 10 }), pass(9)]).speed).toBe(10);
});

test('9: only a breakdown’s halt bars turns in place', () => {
  expect(verdict([pass(), decelerate(), pass(2), het('D')])).toBe('done');
  for (const turn of [het('D'), tac()]) {
    expect(verdict([...breakdown, pass(15), turn], FRAIL)).toMatch(/halted by a breakdown/);
    expect(verdict([...breakdown, pass(16), turn], FRAIL)).toBe('done');
  }
});

test('10: setting the speed ends a deceleration and a halt', () => {
  const set = order('set', { speed: 12 });
  expect(ternAfter([pass(), decelerate(), set, pass(4)]).speed).toBe(12);
  expect(ternAfter([...breakdown, set], FRAIL).halted).toBeUndefined();
});

test('7: a PPD that is pulsing goes on', () => {
  const fire = order('fire', { target: 'ox', weapons: ['ppd'] });
  const [, [, , rolls]] = breakdown;
  const { report } = play([fire, het('D'), pass(4, { ...rolls, facing: [2], hit: [2] })], {
    ...FRAIL,
    weapons: [{ id: 'ppd', type: 'ppd' }],
  });
  // At range 10 each of its four pulses does 6.
  expect(report.ships.ox.shields.reduce((sum, left) => sum + left)).toBe(120 - 24);
});

test('a ship that stops fighting loses its deceleration and its waiting turn', () => {
  for (const end of [order('surrender'), order('set', { destroyed: true })]) {
    const tern = ternAfter([pass(), decelerate(), het('D'), end, pass(3)]);
    expect([tern.stopping, tern.halted, tern.facing]).toEqual([undefined, undefined, 'A']);
  }
});
