import { VictoryProgress } from 'enfilade/combat';
import { defineRule, exportLog, openView, verify } from 'enfilade/engine';
import { houseRules } from 'enfilade/rules/house-rules';
import { victory } from 'enfilade/rules/victory';
import * as z from 'zod';
import { cloak } from '../../../../examples/homebrew/cloak.ts';
import { play, shot, spanGame } from './fleets.fixture.ts';

const late = spanGame.ship('ghost', 'red', 2, { arrives: 2 });
const start = (rules, ghost = late) => spanGame.start({ rules, others: [ghost] });
const optionsIn = ({ terms }, id) => terms.rules.find((rule) => rule.id === id).options;
const homebrew = (shape) =>
  defineRule({ id: 'mine', version: '1', options: z.object(shape), rules: () => [] });

const plain = { blue: [{ destroy: 'hare' }] };
const goals = { blue: [{ destroy: 'ghost' }, ...plain.blue], red: [{ escape: 'ghost' }] };

describe.each([
  ['is still to arrive', late, ['end-round']],
  [
    'is hidden',
    spanGame.ship('ghost', 'red', 2, { cloak: 'on' }),
    ['cloak', { ship: 'ghost', on: false }],
  ],
])('a goal that names a ship which %s', (_, ghost, showing) => {
  const rules = [spanGame.rule, cloak, victory];

  test('leaves the enemy the view that it would have with no such ship or goal', () => {
    const battle = start([cloak, victory.with({ goals })], ghost);
    const without = spanGame.start({ rules: [cloak, victory.with({ goals: plain })] });
    expect(battle.side('blue').save()).toBe(without.side('blue').save());
    expect(optionsIn(battle.side('red'), 'victory').goals).toEqual(goals);
  });

  test('is shown with the ship, live and in an export', () => {
    const battle = start([cloak, victory.with({ goals })], ghost);
    const blue = battle.side('blue');
    play(battle, showing);
    battle.undo();
    battle.redo();
    expect(exportLog(battle.save(), 'blue').text()).toBe(blue.save());
    const [progress] = openView(blue.save(), { rules }).state.get(VictoryProgress, undefined);
    expect(progress.goals.map(({ goal }) => goal)).toEqual(['destroy ghost', 'destroy hare']);
    expect(blue.sendRaw('pass', { ship: 'hound' }).status).toBe('done');
    expect(verify(battle.save(), { rules }).status).toBe('verified');
  });

  test('is as secret when a fork adds it, and after the next fork', () => {
    const fork = start([cloak], ghost).fork({ rules: [victory.with({ goals })] });
    expect(fork.fork({ seed: 'other' }).side('blue').save()).not.toContain('ghost');
    expect(fork.fork({ seed: 'fleets' }).save()).toBe(fork.save());
  });
});

test('a house rule keeps its meaning without the name, and binds the view once it is known', () => {
  const rule = { name: 'Spare ghost', when: { 'target.id': 'ghost' }, refuse: 'It is neutral.' };
  const battle = start([houseRules.with({ rules: [rule] })]);
  const blue = battle.side('blue');
  expect(blue.save()).not.toContain('ghost');
  expect(blue.rehearse('fire', shot('hound', 'hare')).status).toBe('allowed');
  play(battle, ['end-round']);
  expect(blue.sendRaw('fire', shot('hound', 'ghost')).rule).toBe('house-rules');
});

test.each([
  ['a field', z.string(), 'ghost', 'unseen'],
  ['a list', z.array(z.string()), ['ghost', 'hare'], ['hare']],
  ['a pair', z.array(z.string()).length(2), ['ghost', 'hare'], ['unseen', 'hare']],
  ['a record', z.record(z.string(), z.int()), { ghost: 1, hare: 2 }, { hare: 2 }],
  ['text', z.string(), 'Bring ghost home.', 'Bring unseen home.'],
  ['a named option', z.enum(['ghost', 'solid']), 'ghost', 'ghost'],
])("homebrew's options: %s", (_, schema, given, shown) => {
  const battle = start([homebrew({ it: schema }).with({ it: given })]);
  expect(optionsIn(battle.side('blue'), 'mine')).toEqual({ it: shown });
  expect(optionsIn(battle.side('red'), 'mine')).toEqual({ it: given });
});

test('an option that cannot do without the name stops the load', () => {
  const rule = homebrew({ it: z.string().startsWith('g') }).with({ it: 'ghost' });
  expect(() => start([rule])).toThrow(/mine\.it: This names ghost, which other sides may not/);
});
