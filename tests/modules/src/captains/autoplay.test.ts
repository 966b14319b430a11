import { autoplay, captainSeed, decide, defineCaptain, isCaptain } from 'enfilade/captains';
import { playOut, random, tactician } from 'enfilade/captains';
import { createBattle, loadBattle, verify } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import { duel, idle, played, start } from './fleets.fixture.ts';

const rules = [span, victory];
const captains = { blue: tactician, red: random };
const captain = (order) => defineCaptain({ id: 'odd', order });

test('a captain is told from other exports', () => {
  expect([tactician, span, null, 'random'].map(isCaptain)).toEqual([true, false, false, false]);
});

test('a battle that is saved and loaded after each move comes out the same, and verifies', () => {
  const whole = start();
  expect(playOut(whole, { captains }).status).toBe('over');
  let battle = start();
  while (!autoplay(battle, { captains }).next().done) battle = loadBattle(battle.save(), { rules });
  expect(battle.save()).toBe(whole.save());
  expect(verify(whole.save(), { rules }).difference).toBeUndefined();
});

test("each move is the one that its view's text gives, and its reason is the order's note", () => {
  const battle = start();
  const views = () => ({ blue: battle.side('blue').save(), red: battle.side('red').save() });
  let before = views();
  for (const { side, decision, outcome } of autoplay(battle, { captains })) {
    const seed = captainSeed(battle, side);
    expect(decide(before[side], { rules, captain: captains[side], seed })).toEqual(decision);
    expect(outcome.command.note).toBe(decision.reason);
    before = views();
  }
  expect(battle.log.length).toBeGreaterThan(3);
});

test("a decision is not made from the referee's log", () => {
  expect(() => decide(start().save(), { rules, captain: idle, seed: '1' })).toThrow('full log');
});

test('nothing that a captain is handed leads to the battle, or holds its seed', () => {
  const battle = start(duel, { seed: 'the-secret-seed' });
  const reached = new Set();
  const reach = (value) => {
    if (reached.has(value)) return;
    reached.add(value);
    if (value instanceof Map || value instanceof Set) [...value].forEach(reach);
    else if (typeof value === 'object' && value) Object.values(value).forEach(reach);
  };
  const spy = captain((situation) => {
    reach([situation, situation.log(), situation.simulator.rulebook]);
    return { order: 'ready' };
  });
  playOut(battle, { captains: { blue: spy } });
  expect(reached).toContain('blue');
  const behind = [battle, battle.log, battle.side('blue'), battle.side('blue').log];
  expect(behind.filter((each) => reached.has(each))).toEqual([]);
  expect([...reached].filter((each) => typeof each === 'string').join()).not.toContain(
    'secret-seed',
  );
});

test('it stops when the battle waits for another side', () => {
  expect(playOut(start(), { captains: { red: idle } })).toEqual({
    status: 'waiting',
    sides: ['blue'],
  });
});

test('it stops at the last turn, where nothing ends the battle', () => {
  const battle = createBattle({ rules: [span], ships: duel });
  const { decisions, stop } = played(battle, { blue: idle, red: idle }, { lastTurn: 3 });
  expect([decisions.length, stop]).toEqual([6, { status: 'out-of-turns' }]);
});

test('captains that all wait are made ready', () => {
  const waits = captain(() => ({ wait: true }));
  expect(playOut(start(), { captains: { blue: waits, red: waits } }).ending.winner).toBeNull();
});

test('a captain that never says ready is cut off', () => {
  const battle = start([{ ...duel[0], initiative: 90 }, duel[1]]);
  const dithers = captain(({ given }) => ({
    order: 'defer',
    data: { ship: 'hound', to: 89 - given.length },
  }));
  // 20, and 4 for the ship and for each of its two weapons.
  expect(played(battle, { blue: dithers }).decisions.slice(32)).toEqual([
    { side: 'blue', order: 'ready', data: {}, reason: 'cut off after 32 orders' },
  ]);
});

test.each([
  [() => JSON.parse('{'), 'threw: '],
  [() => ({ order: 'end-round' }), 'gave the order "end-round", which failed: '],
  [async () => ({ order: 'ready' }), 'gave no order.'],
])('a captain that fails is named, and the log keeps what came before', (fail, words) => {
  const battle = start();
  const first = { order: 'helm', data: { ship: 'hound', move: 1 } };
  const blue = captain(({ given }) => (given.length ? fail() : first));
  const { status, error } = playOut(battle, { captains: { blue } });
  expect([status, battle.log.length]).toEqual(['failed', 1]);
  expect(error.message).toContain(`The captain "odd" of side blue ${words}`);
});

test('a side that the battle lacks is a mistake', () => {
  expect(() => playOut(start(), { captains: { bleu: idle } })).toThrow(
    'This battle has no side "bleu"',
  );
});
