import { reportOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { expectSame, playChecked } from 'enfilade/testing';
import * as fc from 'fast-check';
import { spanBattles, spanModules, subsetsOf } from './span-random.fixture.ts';

/** For each of the 32 subsets. Set SPAN_RUNS for a longer search. */
const RUNS = Number(process.env.SPAN_RUNS ?? 1);

const subsets = subsetsOf(spanModules).map((using, seed) => ({
  name: using.map(({ id }) => id).join(', ') || 'span alone',
  using,
  others: spanModules.filter((rule) => !using.includes(rule)),
  seed,
}));

/** Every event, roll and refusal of a battle, and how it ends. */
function play(start, orders, idle = []) {
  const battle = createBattle({ ...start, rules: [...start.rules, ...idle] });
  const outcomes = orders.map(({ order, data }) => battle.sendRaw(order, data));
  return { outcomes, report: reportOf(battle.state) };
}

describe.each(subsets)('random battles with $name', ({ using, others, seed }) => {
  test("keep the engine's guarantees", () => {
    fc.assert(
      fc.property(spanBattles({ using }), ({ start, orders }) => {
        const { outcomes } = playChecked(start, orders);
        expect(outcomes.filter(({ status }) => ['fault', 'invalid'].includes(status))).toEqual([]);
      }),
      { seed, numRuns: RUNS, endOnFailure: true },
    );
  });

  if (!others.length) return;
  test('are the same with any other modules that have nothing to act on', () => {
    fc.assert(
      fc.property(spanBattles({ using, sparing: others }), ({ start, orders }) => {
        const without = play(start, orders);
        for (const idle of subsetsOf(others).slice(1)) {
          expectSame(
            `Loading ${idle.map(({ id }) => id)} showed.`,
            without,
            play(start, orders, idle),
          );
        }
      }),
      { seed, numRuns: RUNS, endOnFailure: true },
    );
  });
});

test('the random battles do give every module work', () => {
  const outcomes = fc
    .sample(spanBattles(), { seed: 1, numRuns: 60 })
    .flatMap(({ start, orders }) => play(start, orders).outcomes);
  const events = outcomes.flatMap((outcome) => outcome.events ?? []);
  const seen = new Set([
    ...events.map(({ type }) => type),
    ...events.flatMap(({ data }) => data.tn?.modifiers.map(({ rule }) => `${rule} modifies`) ?? []),
    ...outcomes.map(({ status, rule }) => `${rule} ${status}`),
  ]);
  const wanted = [
    'salvo-landed',
    'salvo-failed',
    'wreck-left',
    'debris-entered',
    'weapon-bumped',
    'vessel-restored',
    'debris-cleared',
    'debris modifies',
    'autofire modifies',
    'immobile-ships refused',
    'station-arcs refused',
  ];
  expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
});
