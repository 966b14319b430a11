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
