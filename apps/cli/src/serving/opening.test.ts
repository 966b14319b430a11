import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AttackDeclared, BattleOutcome, combat, everyVessel, MoveClock } from 'enfilade/combat';
import { createBattle, defineOrder, defineRule, handle } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { builtInRules } from 'enfilade/scenario';
import * as z from 'zod/mini';
import { openBattle } from './opening.ts';

const folder = mkdtempSync(join(tmpdir(), 'enfilade-opening-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [Drift, Bless, Ambush] = ['drift', 'bless', 'ambush'].map((id) =>
  defineOrder(id, { schema: z.strictObject({}) }),
);
const fate = defineRule({
  id: 'fate',
  version: '1.0.0',
  requires: [combat],
  defines: [Drift, Bless, Ambush],
  rules: () => [
    handle(Bless, () => undefined),
    handle(Drift, function* () {
      yield MoveClock();
    }),
    handle(Ambush, () =>
      AttackDeclared({ order: 'ambush', ship: 'wren', target: 'skua', weapons: ['gun'] }),
    ),
  ],
});

const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [10, 20, 30] };
const weapons = [{ ...gun, tons: 4, cost: 4, power: 4 }];
const wren = { id: 'wren', side: 'blue', at: [0, 0], initiative: 9, gunnery: 9, hull: 40, weapons };
const skua = { ...wren, id: 'skua', side: 'red', at: [0, 6], initiative: 2 };
const refit = { refit: { ship: 'wren', weapon: 'gun', bump: 'autofire' } };

async function opened(source, name = 'battle.json') {
  const file = join(folder, name);
  const scenario = { seed: 'reef', rules: ['span', 'autofire', 'fate'], ships: [wren, skua] };
  writeFileSync(file, source.length ? source : JSON.stringify({ ...scenario, ...source }));
  const warnings = [];
  const cli = {
    inputs: [],
    rules: async () => [...builtInRules, fate],
    plugins: async () => [],
    warn: async (warning) => warnings.push(warning),
  };
  const battle = await openBattle(cli, file);
  const lines = Array.from({ length: battle.log.length }, (_, at) => battle.log.entry(at + 1));
  return { battle, warnings, orders: lines.flatMap(({ order }) => order ?? []) };
}

const victoryIn = ({ rulebook }) => rulebook.modules.find(({ id }) => id === 'victory');

describe("a served scenario's orders", () => {
  test("the referee's leading ones are played, under a seed that the file does not hold", async () => {
    const damage = { damage: { ship: 'skua', amount: 3 } };
    const { battle, orders, warnings } = await opened({ orders: [refit, damage, 'bless'] });
    expect([orders, warnings]).toEqual([['refit', 'damage', 'bless'], []]);
    expect(everyVessel(battle.state)[0].weapons[0].autofire).toBe(true);
    expect(battle.log.line(0)).not.toContain('reef');
  });

  test.each([
    ['fire', { fire: { ship: 'wren', target: 'skua', weapons: 'all' } }],
    ['ready', { ready: { side: 'blue' } }],
    ['end-round', 'end-round'],
    ['drift', 'drift'],
    ['ambush', 'ambush'],
  ])('%s is left out, with all that follows', async (name, order) => {
    const { orders, warnings } = await opened({ orders: [refit, order, 'bless'] });
    expect(orders).toEqual(['refit']);
    expect(warnings).toEqual([
      expect.stringMatching(`^Left out 2 orders .* from order 2 \\(${name}\\) on`),
    ]);
  });

  test('one that rolls is left out', async () => {
    const systems = { bridge: 1, 'forward-hull': 40, 'excess-damage': 9 };
    const { orders, warnings } = await opened({
      rules: ['impulse'],
      ships: [
        { id: 'wren', side: 'blue', at: '1010', systems },
        { id: 'skua', side: 'red', at: '1014', systems },
      ],
      orders: [{ damage: { ship: 'wren', amount: 1 } }],
    });
    expect([orders, warnings]).toEqual([[], [expect.stringContaining('Left out 1 order ')]]);
  });

  test('one that is refused is named', async () => {
    await expect(opened({ orders: [refit, refit] })).rejects.toThrow(
      'Order 2 (refit) is refused by autofire',
    );
  });
});

describe("a served battle's ending", () => {
  const logText = ({ log }) => `${log.line(0)}\n`;

  test.each([
    ['a scenario', {}, undefined],
    [
      'a side that is replaced',
      { orders: [{ remove: { ship: 'skua' } }, { add: { ...skua, id: 'tern' } }] },
      undefined,
    ],
    ['a log', logText(createBattle({ rules: [span], ships: [wren, skua] })), 'old.jsonl'],
  ])('%s can be won, and has no last turn', async (_, source, name) => {
    const { battle } = await opened(source, name);
    expect(victoryIn(battle).options.turns).toBeUndefined();
    expect(battle.sendRaw('surrender', { ship: 'wren' }).status).toBe('done');
    expect(battle.state.get(BattleOutcome, undefined).winner).toBe('red');
  });

  test('its own is kept', async () => {
    const { battle } = await opened({ rules: ['span', { victory: { turns: 3 } }] });
    expect(victoryIn(battle).options.turns).toBe(3);
  });

  test('a lone side does not win at once', async () => {
    const { battle } = await opened({ ships: [wren] });
    expect(battle.sendRaw('end-round').status).toBe('done');
    expect(battle.state.get(BattleOutcome, undefined)).toBeUndefined();
  });
});
