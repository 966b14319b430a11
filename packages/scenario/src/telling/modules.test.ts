import { VesselDestroyed } from 'enfilade/combat';
import { countAs, defineRule, defineTopic, when } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { span } from 'enfilade/rulesets/span';
import { builtInRules } from '../catalogue.ts';
import { describeRule } from './modules.ts';
import { playOrders } from './play.ts';
import { ordersOf, outline, skirmish } from './skirmish.fixture.ts';
import { tellTrace } from './trace.ts';

test('a module is described with its options and defaults, its orders and its hooks', () => {
  const { requires, options, orders, checks, hooks } = describeRule(timeOnTarget);
  expect(requires).toEqual(['span']);
  expect(options.map(({ name, takes, default: value }) => [name, takes, value])).toEqual([
    ['penalty', 'whole number', 6],
    ['maxSeparation', 'number', 12],
    ['onFailure', 'keep-penalty or drop-penalty', 'keep-penalty'],
  ]);
  expect(orders.map(({ id, fields }) => ({ id, fields }))).toEqual([
    {
      id: 'salvo',
      fields: [
        { name: 'target', takes: 'ship id', required: true },
        { name: 'attacks', takes: '[{ ship, weapons }, …]', required: true },
      ],
    },
  ]);
  expect(checks.map(({ id }) => id)).toEqual(['may-join-in-salvo']);
  expect(hooks).toContainEqual({ hook: 'modify', on: ['gunnery-tn'] });
});

test('a ruleset is described with the fields that it adds, and its rolls', () => {
  const { fields, rolls } = describeRule(span);
  const vessel = fields.find(({ form }) => form === 'vessel').fields;
  expect(vessel).toContainEqual({ name: 'hull', takes: 'whole number', required: true });
  expect(rolls.map(({ id }) => id)).toEqual(['gunnery', 'piloting']);
});

test('a module is described with its topics, what it counts as one, and its hooks on one', () => {
  const Omen = defineTopic('omen', 'A bad sign.');
  const omens = defineRule({
    id: 'omens',
    version: '1.0.0',
    requires: [span],
    defines: [Omen, countAs(VesselDestroyed, Omen, ({ ship }) => ({ ship }))],
    rules: () => [when(Omen, () => undefined)],
  });
  const { topics, counts, hooks } = describeRule(omens);
  expect({ topics, counts, hooks }).toEqual({
    topics: [{ id: 'omen', about: 'A bad sign.' }],
    counts: [{ event: 'vessel-destroyed', as: 'omen' }],
    hooks: [{ hook: 'when', on: ['omen'] }],
  });
});

test.each(builtInRules.map((rule) => [rule.id, rule]))('%s says what it is for', (_, rule) => {
  const { about, orders, events, points, checks, steps } = describeRule(rule);
  expect(about).not.toBe('');
  expect([orders, events, points, checks, steps].flat().filter((each) => !each.about)).toEqual([]);
});

test('a trace says what an optional rule that was never asked is waiting for', () => {
  const battle = skirmish();
  const [{ order, trace }] = playOrders(battle, ordersOf(['end-round']), { trace: 1 });
  const lines = outline(tellTrace(battle.rulebook, order, trace));
  expect(lines.slice(0, 2)).toEqual([
    'Rules consulted for order 1 (end-round)',
    '  span, handle end-round: runs',
  ]);
  expect(lines.at(-1)).toBe(
    '  time-on-target was not consulted: this order never came to salvo, may-join-in-salvo or gunnery-tn.',
  );
});
