import * as fc from 'fast-check';
import * as z from 'zod';
import {
  answer,
  createBattle,
  defineFields,
  defineOrder,
  definePoint,
  defineRule,
  modify,
  replace,
  Rulebook,
  SetupProblems,
} from '../index.ts';
import {
  anyMoves,
  Chipped,
  Force,
  make,
  plugin,
  PotForm,
  pots,
  shards,
  shelf,
  start,
  Swing,
} from '../pots.fixture.ts';

const idle = (id, more) => plugin(id, () => [], more);
const adding = (id, amount) => plugin(id, () => [modify(Force, () => ({ amount, reason: id }))]);
const idsOf = (rules) => new Rulebook(rules).modules.map(({ id }) => id);

describe('guarantee 5: the order of the rules list does not matter', () => {
  test('any order gives the same bytes', () => {
    const rules = [pots, shards, adding('heavy', 1), adding('light', -1)];
    const logOf = (listed, moves) => {
      const battle = createBattle({ rules: listed, seed: 's', pots: shelf() });
      for (const move of moves) make(battle, move);
      return battle.save();
    };
    const shuffled = fc.shuffledSubarray(rules, { minLength: rules.length });
    fc.assert(
      fc.property(
        shuffled,
        anyMoves,
        (listed, moves) => logOf(listed, moves) === logOf(rules, moves),
      ),
      { seed: 5, numRuns: 30 },
    );
  });

  test('order comes from dependencies, then stages, then ids', () => {
    const rules = [
      idle('c'),
      idle('a', { stage: 'late' }),
      idle('b', { after: ['d', 'absent'] }),
      idle('d'),
      idle('z', { stage: 'core' }),
    ];
    expect(idsOf(rules)).toEqual(['pots', 'z', 'c', 'd', 'b', 'a']);
  });

  test('the options of a listed module stand when another requires it', () => {
    const [{ options }] = new Rulebook([shards, pots.with({ dice: '2d6' })]).records;
    expect(options).toEqual({ dice: '2d6' });
  });

  const swinger = (id) => plugin(id, () => [replace(Swing, () => 1, { alone: id === 'b' })]);
  const glazer = (id) =>
    idle(id, { defines: [defineFields(PotForm, { glaze: z.string().optional() })] });
  const Wash = defineOrder('wash', { schema: z.object({}) });
  const oven = (id) => defineRule({ id, version: '1', fills: 'kiln', rules: () => [] });

  test.each([
    [
      'a cycle',
      [idle('a', { after: ['b'] }), idle('b', { after: ['a'] })],
      'rules[0]: These modules each come after the next, in a circle: a → b → a. Take one of them out of another\'s "after" or "requires".',
    ],
    [
      'a conflict',
      [idle('a', { conflicts: ['b'] }), idle('b')],
      'rules[1]: a and b cannot be loaded together. Remove a or b.',
    ],
    [
      'two modules in one role',
      [oven('gas'), idle('ash', { requires: [oven('wood')] })],
      'rules[1]: gas and wood (which ash requires) cannot be loaded together: a battle has one kiln. Remove gas or ash.',
    ],
    [
      'an empty role',
      [idle('a', { needs: ['kiln'] })],
      'rules[0]: a needs a kiln. Add one to the rules.',
    ],
    [
      'a second replacer, beside one that must be alone,',
      [swinger('b'), swinger('a')],
      'rules[1]: b must be alone in replacing the step "swing", but a replaces it too. Load only one of them.',
    ],
    ['a bad option', [pots.with({ dice: 6 })], 'rules[0].pots.dice: This is 6, and must be text.'],
    [
      'a misspelt option',
      [pots.with({ dise: '1d4' })],
      'rules[0].pots.dise: There is no field "dise" here. Did you mean "dice"?',
    ],
    [
      'two sets of options',
      [pots.with({ dice: '1d4' }), pots.with({ dice: '1d8' })],
      'rules[1]: pots is given two different sets of options. List it once, with one set.',
    ],
    [
      'an unknown point',
      [plugin('a', () => [modify(definePoint('forse', { basis: '' }), () => undefined)])],
      'rules[0]: a hooks the point "forse", which no loaded module defines. List it in "defines", or its module in "requires". Did you mean "force"?',
    ],
    [
      'a name in place of a point',
      [plugin('a', () => [modify('force', () => undefined)])],
      'rules[0]: a failed to load: modify() takes one point, but was given "force".',
    ],
    [
      'an event defined twice',
      [idle('a', { defines: [Chipped] })],
      'rules[0]: pots and a both define the event "chipped". Rename it in one, or load only one of them.',
    ],
    [
      'a field added twice',
      [glazer('a'), glazer('b')],
      'rules[1]: b adds the field "glaze" to pot, but a has it already. Rename it, or load only one of them.',
    ],
    [
      'an order with no handler',
      [idle('a', { defines: [Wash] })],
      'rules[0]: No module handles the order "wash" of a. Add handle(…) for it.',
    ],
    [
      'a bad id',
      [idle('My Rule')],
      'rules[0]: The id "My Rule" cannot name a module. Use lower case and hyphens, as in "my-rule".',
    ],
    [
      'an unknown stage',
      [idle('a', { stage: 'last' })],
      'rules[0]: The "stage" of a cannot be "last". Choose from core, normal, late.',
    ],
    [
      'one thing in place of a list',
      [idle('a', { after: 'b' })],
      'rules[0]: The "after" of a must be a list. Put it in square brackets.',
    ],
    [
      'a bare list of purposes',
      [idle('a', { choices: ['glaze'] })],
      `rules[0]: The "choices" of a must say what each purpose is, as { purpose: 'what it decides' }.`,
    ],
    ['what is no module', [{}], 'rules[0]: This is not a rule module. Make one with defineRule.'],
  ])('%s fails at load, and says how to mend it', (_, rules, message) => {
    expect(() => new Rulebook(rules)).toThrow(
      expect.objectContaining({ name: 'SetupError', message }),
    );
  });

  test('every mistake in the setup is reported at once', () => {
    expect(() => start([], { pots: [{ id: 'jug', sied: 'blue', life: -1 }] })).toThrow(
      [
        'pots[0].side: This is missing. Give text.',
        'pots[0].life: This is -1, and must be at least 0.',
        'pots[0].sied: There is no field "sied" here. Did you mean "side"?',
      ].join('\n'),
    );
  });

  test('a module can find fault with the setup', () => {
    const tidy = plugin('tidy', () => [
      answer(SetupProblems, () => [{ path: ['pots'], message: 'Too many.' }]),
    ]);
    expect(() => start([tidy])).toThrow('pots: Too many.');
  });
});
