import { DamageDealt, reportOf } from 'enfilade/combat';
import { parseDice } from 'enfilade/engine';
import { hardHits } from 'enfilade/rules/hard-hits';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { damageChart } from 'enfilade/mechanics/damage-chart';
import { odds, startOdds } from './index.ts';
import { fire, homebrew, impulseBattle, order, spanBattle } from './odds.fixture.ts';
import { sampleOf } from './counting/sample.ts';
import { trialDice } from './playing/dice.ts';
import { Player } from './playing/player.ts';
import { summaryOf } from './summing/summary.ts';

const sampled = (trials, seed = undefined) => ({ trials, seed, sampled: true });
const covers = ({ low, high }, truth) => low <= truth && truth <= high;

/** Samples by seed, without the check against live play that opens each call of `odds`. */
function sampler(trials, ...plans) {
  const players = plans.map((plan, at) => new Player(plan, {}, at > 0));
  return (seed) => {
    const sample = sampleOf(players, `${seed}`, [0, trials]);
    const how = { method: 'sampled' };
    const counted = players.map((player, at) => ({ player, tally: sample.plans[at], how }));
    return summaryOf(counted, sample.gaps, []);
  };
}

test('95% intervals hold the exact answer about 95 times in 100, differences included', () => {
  const [battle, orders] = [spanBattle({ hull: 15 }), [fire('ab')]];
  const vs = { battle: spanBattle({ hull: 15, armor: 9 }), orders };
  const figures = ({ ships: { moth }, difference: { ships } }) => [
    moth.destroyed,
    moth.hullLost,
    ships.moth.destroyed,
    ships.moth.hullLost,
  ];
  const truths = figures(odds(battle, orders, { vs })).map(({ low }) => low);
  const sample = sampler(60, { battle, orders }, vs);
  const runs = Array.from({ length: 100 }, (_, seed) => figures(sample(seed)));
  const held = truths.map((truth, at) => runs.filter((run) => covers(run[at], truth)).length);
  expect(Math.min(...held)).toBeGreaterThanOrEqual(89);
  expect(held.reduce((sum, each) => sum + each) / held.length).toBeLessThan(98);
});

test('the size of the slices changes nothing, and nor does the battle going on', () => {
  const whole = odds(spanBattle(), [fire('abcd')], { trials: 200 });
  for (const size of [1, 7, 150]) {
    const battle = spanBattle();
    const run = startOdds(battle, [fire('abcd')], { trials: 200, sampled: true });
    battle.send('damage', { ship: 'moth', amount: 30 });
    while (!run.done) run.step(size);
    expect(run.result()).toEqual(whole);
  }
});

test('a run that is broken off gives the shorter sample, marked as partial', () => {
  const run = startOdds(spanBattle(), [fire('ab')], sampled(1000));
  expect(run.result()).toBeUndefined();
  run.step(200);
  const { played, of } = run.progress;
  expect([of, run.done]).toEqual([1000, false]);
  expect(run.result()).toEqual({
    partial: true,
    ...odds(spanBattle(), [fire('ab')], sampled(played)),
  });
});

test("the seed is the battle's, or a fresh one that repeats the result", () => {
  const asked = (battle, seed) => odds(battle, [fire('ab')], sampled(50, seed));
  expect(asked(spanBattle())).toEqual(asked(spanBattle(), 'lamp'));
  expect(asked(spanBattle()).ships).not.toEqual(asked(spanBattle(), 'wick').ships);

  const unforeseeable = spanBattle({}, [], { dice: 'unpredictable', table: 'all' });
  const first = asked(unforeseeable);
  expect(asked(unforeseeable).seed).not.toBe(first.seed);
  expect(asked(unforeseeable, first.seed)).toEqual(first);
});

test('the roll that got an order refused is not dealt again to the next', () => {
  const rule = homebrew(({ dice, refuse }) =>
    dice.roll('d2', 'x') === 1 ? refuse('Jammed.') : DamageDealt({ ship: 'moth', amount: 1 }),
  );
  const { hullLost } = odds(spanBattle({}, [rule]), [order('act'), order('act')], sampled(1000))
    .ships.moth;
  expect(hullLost.any.p).toBeCloseTo(3 / 4, 1);
});

test.each([0, 1.5, NaN])('%d trials are refused', (trials) => {
  expect(() => odds(spanBattle(), [], { trials })).toThrow('Give a whole number from 1.');
});

describe('the fast path and live play give the same result for the same dice', () => {
  const systems = { bridge: 1, 'center-hull': 3, impulse: 1, 'left-warp': 2, 'excess-damage': 2 };
  const salvo = order('salvo', { target: 'moth', attacks: [{ ship: 'wasp', weapons: 'all' }] });
  test.each([
    [
      'span',
      () => spanBattle({ piloting: 9, armor: 2, systems }, [timeOnTarget, damageChart]),
      [salvo, order('end-round'), fire('ab')],
    ],
    [
      'impulse',
      () => impulseBattle({ shields: [5, 5, 5, 5, 5, 5], systems }, [hardHits]),
      [fire('abc'), order('advance'), order('damage', { ship: 'moth', amount: 3 })],
    ],
  ])('under %s', (_, start, orders) => {
    const fates = new Set();
    const live = start();
    const sample = sampler(1, { battle: start(), orders });
    for (let seed = 0; seed < 12; seed++) {
      while (live.canUndo) live.undo();
      const dice = trialDice(`${seed}`, 0);
      for (const { order, data } of orders) {
        let outcome = live.sendRaw(order, data, { table: 'all' });
        while (outcome.status === 'needs-roll') {
          const { purpose, dice: notation } = outcome.roll;
          outcome = outcome.answer(dice({ purpose, dice: parseDice(notation) }));
        }
      }
      const { destroyed, uncontrolled, hull, lost } = reportOf(live.state).ships.moth;
      const { moth } = sample(seed).ships;
      expect({
        destroyed: moth.destroyed.p === 1,
        uncontrolled: moth.uncontrolled.p === 1,
        hull: moth.hull?.mean,
        lost: Object.fromEntries(Object.entries(moth.lost).map(([id, { mean }]) => [id, mean])),
      }).toEqual({ destroyed, uncontrolled, hull, lost });
      fates.add(destroyed);
    }
    expect(fates.size).toBe(2);
  });
});

describe('two plans', () => {
  test('meet the same dice, so each is as it would be alone and twins differ by nothing', () => {
    const plan = { battle: spanBattle(), orders: [fire('abcd')] };
    const { vs, difference, ...first } = odds(plan.battle, plan.orders, {
      ...sampled(100),
      vs: plan,
    });
    const alone = odds(plan.battle, plan.orders, sampled(100));
    expect([first, vs]).toEqual([alone, alone]);
    expect(difference.ships.moth.hullLost).toEqual({ mean: 0, low: 0, high: 0 });
  });

  test("differ by the sampled one's interval when the other is exact", () => {
    const vs = { battle: spanBattle(), orders: [order('damage', { ship: 'moth', amount: 4 })] };
    const found = odds(spanBattle({ piloting: 5 }), [fire('abcd')], { trials: 100, vs });
    const { mean, low, high } = found.ships.moth.hullLost;
    expect([found.method, found.vs.method]).toEqual(['sampled', 'exact']);
    expect(found.difference.ships.moth.hullLost).toEqual({
      mean: mean - 4,
      low: low - 4,
      high: high - 4,
    });
    expect(found.difference.ships.moth.destroyed).toEqual(found.ships.moth.destroyed);
  });

  test('are compared in the ships and fields that both have', () => {
    const vs = { battle: impulseBattle({ id: 'gnat' }), orders: [] };
    const { ships } = odds(spanBattle(), [], { vs }).difference;
    expect(ships).toEqual({ wasp: { destroyed: { p: 0, low: 0, high: 0 } } });
  });
});
