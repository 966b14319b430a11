import { Ajv } from 'ajv';
import { combat, shipName, VesselArrived, VesselForm, vesselOf, Vessels } from 'enfilade/combat';
import { createBattle, defineOrder, defineRule, handle } from 'enfilade/engine';
import { CORE_SCHEMA, load } from 'js-yaml';
import * as z from 'zod/mini';
import { readOrders, scenarioSchema } from './index.ts';
import { atHand, GUN, HULL, mistakesOf, pair, read } from './reading.fixture.ts';

const Summon = defineOrder('summon', {
  schema: (form) => z.object({ escorts: z.array(form(VesselForm)) }),
});
const Launch = defineOrder('launch', {
  schema: z.object({ ship: shipName, risky: z.optional(z.boolean()) }),
});

/** It launches a copy of the ship, on a side of its own. A risky launch needs 100 on d100. */
const carrier = defineRule({
  id: 'carrier',
  version: '1.0.0',
  requires: [combat],
  defines: [Summon, Launch],
  rules: () => [
    handle(Summon, ({ escorts }) => escorts.map((vessel) => VesselArrived({ vessel }))),
    handle(Launch, ({ ship, risky }, context) => {
      if (risky && context.dice.roll('1d100', 'launch', 'the launch') < 100) return [];
      return VesselArrived({ vessel: { ...vesselOf(context, ship), id: 'hornet', side: 'wing' } });
    }),
  ],
});

const rules = [...atHand, carrier];
const FLEET = { 'fleet.yaml': `{ ${HULL}, weapons: [{ id: gun, count: 2, ${GUN} }] }` };
const scenario = (...orders) =>
  `${pair('span, carrier')}seed: s\norders:\n${orders.map((each) => `  - ${each}\n`).join('')}`;
const ordersIn = (...orders) => read(scenario(...orders), FLEET, rules).orders;
const fire = (ship, weapons = 'gun') =>
  `fire: { ship: ${ship}, target: hulk, weapons: ${weapons} }`;
const SUMMON = 'summon: { escorts: { id: relief, side: green, from: fleet.yaml } }';
const LAUNCH = 'launch: { ship: wren }';
const RISKY = 'launch: { ship: wren, risky: true }';

test('a whole ship in any order is written as in "ships", and later orders may name it', () => {
  const [summon, shot] = ordersIn(SUMMON, `{ ${fire('relief')}, side: green }`);
  expect(summon.data.escorts).toMatchObject([{ id: 'relief', hull: 20 }]);
  expect(shot).toMatchObject({ side: 'green', data: { weapons: ['gun-1', 'gun-2'] } });
});

test('an order may name the ship, the side and the weapons that an earlier one launches', () => {
  const [, shot] = ordersIn(LAUNCH, `{ ${fire('hornet')}, side: wing }`);
  expect(shot).toMatchObject({ side: 'wing', data: { weapons: ['gun-1', 'gun-2'] } });
});

test('a ship that only the dice may bring is left for play to judge', () => {
  expect(ordersIn(RISKY, fire('hornet', 'gun-1'))[1].data.ship).toBe('hornet');
});

test.each([
  [[fire('relief'), SUMMON], 'There is no ship "relief".'],
  [[fire('hornet'), LAUNCH], 'There is no ship "hornet".'],
  [[LAUNCH, fire('hornte')], 'Did you mean "hornet"?'],
  [[LAUNCH, fire('zeppelin')], 'There is no ship "zeppelin".'],
  [[LAUNCH, fire('hornet', 'lanse')], 'Did you mean "lance"?'],
  [[RISKY, fire('wern')], 'Did you mean "wren"?'],
  [[SUMMON.replace('green', 'Blue')], '"Blue" would be a different side from "blue"'],
  [[SUMMON.replace('fleet', 'flet'), fire('relief')], 'There is no file flet.yaml'],
])('%j has one mistake, found before play', (orders, words) => {
  expect(mistakesOf(() => ordersIn(...orders))).toEqual([expect.stringContaining(words)]);
});

test('the same holds for more orders to a battle in play', () => {
  const { setup, rules: loaded } = read(scenario(), {}, rules);
  const battle = createBattle({ ...setup, rules: loaded });
  const orders = readOrders(`- ${SUMMON}\n- ${LAUNCH}\n- ${fire('relief')}\n- ${fire('hornet')}`, {
    ...{ file: 'more.yaml', rules, battle, rulebook: battle.rulebook },
    ships: battle.state.read(Vessels),
    readFile: (file) => ({ file, source: FLEET[file] }),
  });
  expect(orders.map(({ data }) => data.weapons?.length)).toEqual([undefined, undefined, 2, 2]);
  expect(battle.log.length).toBe(0);
});

describe("the editors' schema", () => {
  const validate = new Ajv({ strictTypes: false, strictTuples: false }).compile(
    scenarioSchema(rules),
  );
  test.each([
    [scenario(SUMMON), true],
    [scenario(SUMMON.replace(', from: fleet.yaml', '')), false],
    [scenario(SUMMON.replace('.yaml', `.yaml, weapons: { id: g, count: 2, ${GUN} }`)), true],
    [scenario('{ end-round: {}, choices: { box: [waist], shield: 2 } }'), true],
    [scenario('{ end-round: {}, choices: { bxo: [waist] } }'), false],
    [`${scenario()}ask: [box, shield]`, true],
    [`${scenario()}ask: [gunnery]`, false],
  ])('judges case %#', (text, fits) => {
    expect(validate(load(text, { schema: CORE_SCHEMA }))).toBe(fits);
  });
});
