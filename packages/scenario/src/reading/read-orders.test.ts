import { Vessels } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { readOrders, readRules } from './index.ts';
import { atHand, mistakesOf, pair, read } from './reading.fixture.ts';

describe('readOrders', () => {
  const { rules, setup } = read(pair());
  const battle = createBattle({ ...setup, rules });
  const ships = battle.state.read(Vessels);
  const orders = (text: string) =>
    readOrders(text, { file: 'more.yaml', rulebook: battle.rulebook, rules: atHand, ships });
  const FIRE = 'fire: { ship: wren, target: hulk, weapons: gun }';

  test.each([FIRE, `- ${FIRE}`, `Orders:\n  - ${FIRE}`, `parts: &a { ${FIRE} }\norders: *a`])(
    'takes %j',
    (text) => {
      expect(orders(text)).toMatchObject([
        { number: 1, order: 'fire', data: { weapons: ['gun-1', 'gun-2'] } },
      ]);
    },
  );

  test('takes an order that is only a name', () => {
    expect(orders('End Round\n')).toMatchObject([{ order: 'end-round', data: {} }]);
  });

  test.each([
    ['# nothing', 'more.yaml: This is empty. Give an order, or a list of them.'],
    [
      'seed: 2\norders: []',
      'more.yaml:1:1: There is no field "seed" here. A battle in play takes only "orders".',
    ],
    [
      'seed: 2\nrules: [span]\nships: []',
      'more.yaml:1:1: This is a whole scenario, and a battle in play takes only orders. Put the new ones in a file of their own.',
    ],
    [
      'helm: { ship: wern, move: 1 }',
      'more.yaml:1:15: There is no ship "wern". Did you mean "wren"?',
    ],
    [
      '- end-round\n- salvo: {}',
      'more.yaml:2:3: There is no order "salvo". It comes with the rule "time-on-target". Add that to the rules.',
    ],
  ])('refuses %j', (text, mistake) => {
    expect(mistakesOf(() => orders(text))).toEqual([mistake]);
  });
});

describe('a side beside an order', () => {
  const sides = pair().replace('hulk, side: blue', 'hulk, side: "007"');
  const sent = (orders: string) => read(`${sides}orders:\n${orders}`).orders;

  test('is read as typed, and is absent for the referee', () => {
    const orders = sent('- { end-round: , Side: blue }\n- { side: 007, end-round }\n- end-round');
    expect(orders.map(({ side }) => side)).toEqual(['blue', '007', undefined]);
  });

  test.each([
    [
      '- { end-round, side: Blue }',
      '6:22: side: This battle has no side "Blue". Did you mean "blue"?',
    ],
    ['- { end-round, side: [blue] }', 'side: This is a list'],
    ['- { end-round, side: }', 'side: '],
    ['- { end-round, sied: blue }', 'Did you mean "side"?'],
    ['- side: blue', '6:3: This side has no order.'],
    ['- end-round: { side: blue }', 'It stands beside the order'],
  ])('%j is a mistake', (orders, words) => {
    expect(mistakesOf(() => sent(orders))).toEqual([expect.stringContaining(words)]);
  });

  test("in a side's own file names no other", () => {
    const { rules, setup } = read(sides);
    const { rulebook, state } = createBattle({ ...setup, rules });
    const options = { file: 'b.yaml', rulebook, rules, ships: state.read(Vessels), side: 'blue' };
    const text = '- { end-round, side: blue }\n- { end-round, side: 007 }';
    expect(mistakesOf(() => readOrders(text, options))).toEqual([
      `b.yaml:2:22: side: These orders are sent as side "blue", which cannot speak for "007". Put this one in that side's own file.`,
    ]);
  });
});

describe('readRules', () => {
  const rules = (...texts: string[]) => readRules(texts, { rules: atHand, file: '--rule' });

  test('gives modules with their options', () => {
    expect(
      rules('Time on target', 'debris: {Radius: "1"}').map(({ id, chosen }) => [id, chosen]),
    ).toEqual([
      ['time-on-target', undefined],
      ['debris', { radius: 1 }],
    ]);
  });

  test('reports the mistakes of every text', () => {
    expect(mistakesOf(() => rules('autofir', 'debris: {radius: -1}', 'marines:{}'))).toEqual([
      '--rule:1:1: There is no rule "autofir". Did you mean "autofire"?',
      '--rule:1:1: There is no rule "marines:{}". Put a space after the colon.',
      expect.stringMatching(/^--rule:1:18: radius: This is -1/),
    ]);
  });
});
