import { combat } from 'enfilade/combat';
import { defineEvent, defineOrder, defineRule, defineState, handle } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { given, playChecked } from 'enfilade/testing';
import * as z from 'zod/mini';

const Hail = defineOrder('hail', {
  schema: z.object({ ship: z.string() }),
  units: ({ ship }) => [ship],
});
const Replied = defineEvent('replied', { schema: z.object({ reply: z.string(), roll: z.int() }) });
const Replies = defineState('replies', {
  initial: () => [],
  reducers: (on) => [on(Replied, (all, { reply }) => all.push(reply))],
});

/** A hail rolls for its signal, and then red chooses its reply. */
const hailing = (replyOf = (chosen) => chosen) =>
  defineRule({
    id: 'hailing',
    version: '1.0.0',
    requires: [combat],
    defines: [Hail, Replied, Replies],
    choices: { reply: 'What a hailed side says.' },
    rules: () => [
      handle(Hail, (_, { dice, choose }) => {
        const roll = dice.roll('1d6', 'signal', 'the signal');
        const chosen = choose('red', 'reply', ['yield', 'defy'], 'defy', 'the reply');
        return Replied({ reply: replyOf(chosen), roll });
      }),
    ],
  });

const ship = (id, side) => ({ id, side, at: [0, 0], initiative: 5, gunnery: 9, hull: 9 });
const start = { rules: [span, hailing()], ships: [ship('wren', 'blue'), ship('skua', 'red')] };
const [hail, signal] = [{ ship: 'wren' }, { signal: [4] }];
const asking = given({ ...start, ask: ['reply'] });
const CHOICE = {
  side: 'red',
  purpose: 'reply',
  options: ['yield', 'defy'],
  default: 'defy',
  label: 'the reply',
};

test('a choice takes its default, or what is scripted', () => {
  given(start)
    .when('hail', hail, signal)
    .thenEvents(Replied({ reply: 'defy', roll: 4 }));
  asking
    .when('hail', hail, signal, { choices: { reply: ['yield'] } })
    .thenEvents(Replied({ reply: 'yield', roll: 4 }));
});

test('a question is asserted exactly', () => {
  const then = asking.when('hail', hail, signal).thenAsks(CHOICE);
  expect(() => then.thenAsks({ ...CHOICE, side: 'blue' })).toThrow('The question differs');
  expect(() => then.thenAsks({ ...CHOICE, options: ['yield'] })).toThrow('The question differs');
  expect(() => then.events).toThrow('needs a "reply" choice of side red');
  asking
    .when('hail', hail)
    .thenAsks({ side: 'blue', purpose: 'signal', dice: '1d6', label: 'the signal' });
  expect(() => given(start).when('hail', hail, signal).thenAsks(CHOICE)).toThrow('carried out');
});

test('a side sends an order, and each question is answered by the side that it is put to', () => {
  const { battle } = asking
    .after('hail', hail, {}, { side: 'blue', answers: [2, 'yield'] })
    .when('hail', hail, {}, { side: 'blue', answers: [6, 'defy'] })
    .thenEvents(Replied({ reply: 'defy', roll: 6 }));
  const answers = Array.from(battle.walk(), ({ entry }) => entry).filter(({ value }) => value);
  expect(answers.map(({ side }) => side)).toEqual(['blue', 'red', 'blue', 'red']);
  expect(asking.when('hail', hail, {}, { side: 'red' }).outcome.status).toBe('refused');
  expect(() => asking.when('hail', hail, signal, { answers: ['defy', 3] })).toThrow('left over');
});

test('playChecked goes through commands that wait, are resumed and are cancelled', () => {
  const order = { order: 'hail', data: hail };
  const { battle, outcomes } = playChecked({ ...start, ask: ['reply'] }, [
    { ...order, side: 'blue' },
    { ...order, data: { ship: 'skua' }, side: 'red' },
    { ...order, side: 'blue', answers: ['yield'] },
    order,
    { order: 'end-round' },
    { ...order, answers: ['flee'] },
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual([
    'needs-choice',
    'refused',
    'done',
    'needs-choice',
    'done',
    'invalid',
  ]);
  expect(battle.state.read(Replies)).toEqual(['yield']);
});

test('playChecked still catches a rule that remembers in a variable', () => {
  let runs = 0;
  const rules = [span, hailing((chosen) => `${chosen} ${runs++}`)];
  const orders = [{ order: 'hail', data: hail, answers: ['yield'] }];
  expect(() => playChecked({ ...start, rules, ask: ['reply'] }, orders)).toThrow('defineState');
});
