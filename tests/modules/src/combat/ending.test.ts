import { playOut, random } from 'enfilade/captains';
import { BattleOutcome, Clock, combat, endingAmong, lastTurnOf } from 'enfilade/combat';
import { answer, createBattle, defineRule } from 'enfilade/engine';
import { autoOdds } from 'enfilade/odds';
import { endingFor, victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';

const dusk = defineRule({
  id: 'dusk',
  version: '1.0.0',
  requires: [combat],
  ends: { lastTurn: 'after' },
  options: z.object({ after: z.optional(z.number()) }),
  rules: ({ after = Infinity }) => [
    answer(BattleOutcome, (_, { get }) =>
      get(Clock).turn > after ? { winner: 'red', reason: 'night falls.' } : undefined,
    ),
  ],
});
const feud = defineRule({ id: 'feud', version: '1.0.0', conflicts: ['victory'], rules: () => [] });

const ship = { initiative: 5, gunnery: 9, hull: 9 };
const wren = { ...ship, id: 'wren', side: 'blue', at: [0, 0] };
const skua = { ...ship, id: 'skua', side: 'red', at: [0, 3] };
const start = (rules = [], ships = [wren, skua]) =>
  createBattle({ seed: 'reef', rules: [span, ...rules], ships });
const picked = (battle, lastTurn?) =>
  endingAmong([span, victory, dusk], battle, lastTurn).map(({ id, chosen }) => [id, chosen]);

test.each([
  ['the first at hand', [], undefined, [['victory', undefined]]],
  ['the first at hand, with the last turn', [], 30, [['victory', { turns: 30 }]]],
  ['one that does not conflict', [feud], 30, [['dusk', { after: 30 }]]],
  ['nothing, if it can end', [dusk], undefined, []],
  ['a last turn for its own', [dusk], 30, [['dusk', { after: 30 }]]],
  ['nothing, if it has a last turn', [dusk.with({ after: 2 })], 30, []],
])('a battle gains %s', (_, rules, lastTurn, ending) => {
  expect(picked(start(rules), lastTurn)).toEqual(ending);
});

test('a lone side gains nothing, unless it asks victory itself', () => {
  const { rulebook, state } = start([], [wren]);
  expect(picked({ rulebook, state }, 30)).toEqual([]);
  expect(endingFor(rulebook, state).map(({ chosen }) => chosen)).toEqual([{ turns: 30 }]);
});

test('a homebrew ending stops captains, and serves odds', () => {
  const captains = { blue: random, red: random };
  const battle = start([dusk.with({ after: 2 })]);
  expect(lastTurnOf(battle.rulebook)).toBe(2);
  expect(playOut(battle, { captains }).ending.reason).toBe('night falls.');
  expect(autoOdds(start(), { captains, trials: 1, rules: [dusk] }).wins.red.p).toBe(1);
});
