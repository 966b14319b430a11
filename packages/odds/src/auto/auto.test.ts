import { defineCaptain } from 'enfilade/captains';
import { createBattle, exportLog, loadBattle } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import { builtInRules } from 'enfilade/scenario';
import { autoOdds, startAutoOdds } from '../index.ts';
import { fire, impulseBattle, order, thrownBy } from '../odds.fixture.ts';
import { playTrial } from './match.ts';
import { AutoRun } from './auto-run.ts';
import { trialsFor } from './work.ts';

const idle = defineCaptain({ id: 'idle', order: () => ({ order: 'ready' }) });
const gunner = defineCaptain({
  id: 'gunner',
  order: ({ orders }) => orders({ only: ['fire'] })[0] ?? { order: 'ready' },
});
const captains = { blue: gunner, red: idle };

/** Any hit destroys moth. */
function duel(gunnery, rules = [victory.with({ turns: 1 })]) {
  const weapons = [{ id: 'a', type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15] }];
  const ships = [
    { id: 'wasp', side: 'blue', at: [0, 0], initiative: 8, gunnery, hull: 9, weapons },
    { id: 'moth', side: 'red', at: [0, 3], initiative: 4, gunnery, hull: 1 },
  ];
  return createBattle({ seed: 'lamp', rules: [span, ...rules], ships });
}

const within = ({ low, high }, truth) => low < truth && truth < high;

test('one shot at TN 13 wins on 78 of the 144 throws of 2d12, and the rest are draws', () => {
  const battle = duel(13);
  const { wins, draw, turns, ships } = autoOdds(battle, { captains, trials: 150 });
  expect([within(wins.blue, 78 / 144), within(draw, 66 / 144)]).toEqual([true, true]);
  expect([wins.red.p, turns.mean, ships.moth.destroyed]).toEqual([0, 1, wins.blue]);
  expect(battle.log.length).toBe(0);
});

test('a battle without victory is drawn after 30 Rounds', () => {
  const { draw, turns } = autoOdds(duel(13, []), {
    captains: { blue: idle, red: idle },
    trials: 1,
  });
  expect([draw.p, turns.mean]).toEqual([1, 30]);
});

test('trials are paired: TN 14 wins whenever TN 13 does, and on 11 more throws', () => {
  const found = autoOdds(duel(14), { captains, trials: 80, vs: { battle: duel(13) } });
  const { blue } = found.difference.wins;
  expect(blue.p).toBeCloseTo(found.wins.blue.p - found.vs.wins.blue.p);
  expect(within(blue, 11 / 144)).toBe(true);
  expect(blue.high - blue.low).toBeLessThan(found.wins.blue.high - found.wins.blue.low);
});

test('orders come before the captains, and one that is always refused is an error', () => {
  const orders = [fire('a', { gunnery: [2] })];
  const options = { captains: { blue: idle, red: idle }, trials: 3 };
  expect(autoOdds(duel(13), { ...options, orders }).wins.blue.p).toBe(1);
  const twice = [fire('a', { gunnery: [24] }), fire('a')];
  expect(thrownBy(() => autoOdds(duel(13), { ...options, orders: twice }))).toMatchObject({
    order: 2,
    failure: { status: 'refused' },
  });
});

test('a side that the orders bring in has a captain, and can win', () => {
  const hawk = { id: 'hawk', side: 'green', at: [9, 9], initiative: 1, gunnery: 9, hull: 9 };
  const orders = [order('add', hawk), ...['wasp', 'moth'].map((ship) => order('remove', { ship }))];
  const named = autoOdds(duel(13), { orders, captains: { green: idle }, trials: 1 });
  expect([named.captains.green, named.wins.green.p]).toEqual(['idle', 1]);

  const unnamed = autoOdds(duel(2), { orders: [orders[0]], captains, trials: 1 });
  expect(unnamed.captains).toEqual({ blue: 'gunner', red: 'idle', green: 'tactician' });
});

test('neither slices nor the order in which trials come back change the result', () => {
  const options = { captains, trials: 6 };
  const run = startAutoOdds(duel(13), options);
  expect(run.result()).toBeUndefined();
  while (!run.done) run.step(1);

  const autoRun = new AutoRun(duel(13), options);
  for (const trial of [5, 2, 7, 0, 4, 1, 3]) {
    const moves = playTrial(autoRun.matches, autoRun.seed, trial);
    let step = moves.next();
    while (!step.done) step = moves.next();
    autoRun.add(trial, step.value);
  }
  const whole = autoOdds(duel(13), options);
  expect([run.result(), autoRun.result()]).toEqual([whole, whole]);
});

test('a trial that failed on another thread is played again here', () => {
  const autoRun = new AutoRun(duel(13), { captains, trials: 2 });
  autoRun.add(0, undefined);
  autoRun.step(Infinity);
  expect(autoRun.result()).toEqual(autoOdds(duel(13), { captains, trials: 2 }));
});

test('a captain that throws is named, and no trial is counted as a draw', () => {
  const red = defineCaptain({ id: 'rash', order: () => JSON.parse('{') });
  expect(() => autoOdds(duel(2), { captains: { blue: idle, red } })).toThrow(
    /captain "rash" of side red threw/,
  );
});

test("a side's odds do not depend on another's sealed fire", () => {
  const [quiet, loaded] = [[], [fire('abc')]].map((sealed) => {
    const battle = impulseBattle({ systems: { bridge: 1, 'excess-damage': 1 } }, [
      victory.with({ turns: 1 }),
    ]);
    for (const { order, data } of sealed) {
      expect(battle.side('blue').sendRaw(order, data).status).toBe('done');
    }
    const view = loadBattle(exportLog(battle.log, 'red'), {
      rules: builtInRules,
      standInSeed: 's',
    });
    return autoOdds(view, { captains, trials: 2, seed: 's', orders: [order('advance')] });
  });
  expect(loaded).toEqual(quiet);
});

test('the default number of trials halves as their work doubles, within bounds', () => {
  expect(trialsFor(1, 10)).toBeUndefined();
  expect(trialsFor(100, 2e6) / trialsFor(100, 4e6)).toBeCloseTo(2, 0);
  expect([trialsFor(100, 100), trialsFor(1, 1e12)]).toEqual([10_000, 4]);
});
