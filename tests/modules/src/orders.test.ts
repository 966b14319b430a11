import { AttackForm, shipName, weaponName } from 'enfilade/combat';
import {
  createBattle,
  defineFields,
  defineOrder,
  defineRule,
  handle,
  seededDice,
} from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { autofire } from 'enfilade/rules/autofire';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod';

const gun = (id, more = {}) => ({
  id,
  type: 'laser',
  mount: 'turret',
  damage: 4,
  range: [4, 8, 12],
  ...more,
});
const ship = (id, side, at, more = {}) => ({
  ...{ id, side, at, initiative: 5, gunnery: 18, hull: 40, turnRate: 180, maxMove: 3 },
  ...{ weapons: [gun('fore'), gun('aft')], ...more },
});
const FLEET = [
  ship('wren', 'blue', [0, 0]),
  ship('tern', 'blue', [0, -1]),
  ship('skua', 'red', [6, 0]),
];
const start = (rules = [], ships = FLEET, terms = {}) =>
  createBattle({ rules: [span, ...rules], ships, seed: 'reef', ...terms });
const blues = (battle, order) => listOrders(battle, { side: 'blue', only: [order] });
const wrens = (battle, order) =>
  blues(battle, order).flatMap(({ data, ships }) => (ships.join() === 'wren' ? data : []));

function homebrew(fields) {
  const Trick = defineOrder('trick', {
    schema: z.strictObject({ ship: shipName, ...fields }),
    units: (order) => [order.ship],
  });
  const rules = () => [handle(Trick, () => undefined)];
  return defineRule({ id: 'trick', version: '1.0.0', defines: [Trick], rules });
}

describe('battle 15: a fair handful', () => {
  test('of headings is toward the enemy, away from it and broadside to it', () => {
    const headings = new Set(wrens(start(), 'helm').map(({ heading }) => heading));
    expect(headings).toEqual(new Set([undefined, 90, 270, 180, 0]));
  });

  test('of weapons is all that bear, and each alone', () => {
    const weapons = [gun('fore'), gun('aft'), gun('bow', { mount: 'fixed' })];
    const battle = start([], [{ ...FLEET[0], weapons }, FLEET[2]]);
    expect(wrens(battle, 'fire').map((data) => data.weapons)).toEqual(['all', ['fore'], ['aft']]);
  });

  test('of salvos is those of one ship, and of all that can join', () => {
    const battle = start(
      [timeOnTarget],
      [...FLEET, ship('mute', 'blue', [1, 0], { comms: false })],
    );
    const joined = new Set(blues(battle, 'salvo').map(({ ships }) => ships.join(' ')));
    expect(joined).toEqual(new Set(['wren tern', 'wren', 'tern', 'mute']));
  });

  test("has the fields that modules add, in fire and in a salvo's attacks", () => {
    const bumped = { weapons: [gun('fore', { autofire: true }), gun('aft')], systems: { lab: 4 } };
    const battle = start(
      [timeOnTarget, autofire, selectiveTargetting],
      FLEET.map((each) => ({ ...each, ...bumped })),
    );
    const shot = { ship: 'wren', target: 'skua' };
    expect(wrens(battle, 'fire')).toContainEqual({ ...shot, weapons: ['fore'], burst: true });
    expect(wrens(battle, 'fire')).toContainEqual({ ...shot, weapons: 'all', aim: 9 });
    expect(wrens(battle, 'salvo')).toContainEqual({
      target: 'skua',
      attacks: [{ ship: 'wren', weapons: 'all', aim: 9 }],
    });
    expect(wrens(battle, 'ew')).toEqual(
      expect.arrayContaining([
        { ship: 'wren', ecm: 6 },
        { ship: 'wren', eccm: 6 },
      ]),
    );
  });

  test("has a weapon's modes, and the six hexes around a ship", () => {
    const weapons = [{ id: 'tube', type: 'photon' }];
    const ships = [
      { id: 'wren', side: 'blue', at: '0505', weapons },
      { id: 'skua', side: 'red', at: '0501' },
    ];
    const battle = createBattle({ rules: [impulse], ships });
    expect(wrens(battle, 'fire').map(({ mode }) => mode)).toEqual([undefined, 'overload']);
    expect(new Set(wrens(battle, 'move').flatMap(({ to }) => to ?? []))).toEqual(
      new Set(['0504', '0604', '0605', '0506', '0405', '0404']),
    );
  });

  test('has fire at a friend only as a last resort', () => {
    expect(blues(start(), 'fire').filter(({ data }) => data.target !== 'skua')).toEqual([]);
    const apart = start([], [FLEET[0], FLEET[1], ship('skua', 'red', [60, 0])]);
    expect(blues(apart, 'fire').map(({ data, lastResort }) => [data.target, lastResort])).toEqual([
      ['tern', true],
      ['wren', true],
    ]);
  });
});

describe('battle 15: homebrew is listed with no further code', () => {
  test.each([
    ['ships', shipName, ['skua', 'wren', 'tern']],
    ['weapons', weaponName, ['fore', 'aft']],
    ['flags', z.boolean(), [false, true]],
    ['optional flags', z.boolean().optional(), [undefined, true]],
    ['named options', z.enum(['port', 'starboard']), ['port', 'starboard']],
    ['small numbers', z.int().min(2).max(4), [2, 3, 4]],
    ['lists', z.array(weaponName).min(1), [['fore', 'aft'], ['fore'], ['aft']]],
    ['pairs', z.tuple([z.int(), z.int()]).refine(([x, y]) => x < y), [[0, 1]]],
    ['no part that needs free text', z.object({ why: z.string() }).optional(), [undefined]],
    ['parts', z.object({ by: weaponName }), [{ by: 'fore' }, { by: 'aft' }]],
  ])('for %s', (_, field, values) => {
    expect(wrens(start([homebrew({ field })]), 'trick').map((data) => data.field)).toEqual(values);
  });

  test("for a field that it adds to another's order", () => {
    const Feint = defineFields(AttackForm, { feint: z.boolean().optional() });
    const feints = defineRule({
      id: 'feints',
      version: '1.0.0',
      defines: [Feint],
      rules: () => [],
    });
    const battle = start([timeOnTarget, feints]);
    const attack = { ship: 'wren', weapons: 'all', feint: true };
    expect(wrens(battle, 'fire')).toContainEqual({ ...attack, target: 'skua' });
    expect(wrens(battle, 'salvo')).toContainEqual({ target: 'skua', attacks: [attack] });
  });

  test('and never as the whole product of many fields', () => {
    const fields = Object.fromEntries(
      [...'abcdefghij'].map((name) => [name, z.int().min(0).max(9)]),
    );
    expect(wrens(start([homebrew(fields)]), 'trick')).toHaveLength(200);
  });
});

test("battle 13: a side's list is empty while a command waits", () => {
  const battle = start([], FLEET, { table: ['gunnery'] });
  battle.side('blue').send('fire', { ship: 'wren', target: 'skua', weapons: ['fore'] });
  expect([listOrders(battle.side('blue')), listOrders(battle, { side: 'red' })]).toEqual([[], []]);
  expect(listOrders(battle)).toContainEqual({ order: 'end-round', data: {}, ships: [] });
});

test("battle 20: another side's sealed fire leaves a side's list as it was", () => {
  const weapons = [{ id: 'beam', type: 'phaser-1' }];
  const ships = ['blue', 'red'].map((side, at) => ({ id: side, side, at: 505 + at, weapons }));
  const battle = createBattle({ rules: [impulse], ships });
  const before = listOrders(battle, { side: 'blue' });
  expect(
    battle.side('red').send('fire', { ship: 'red', target: 'blue', weapons: 'all' }).status,
  ).toBe('done');
  expect(listOrders(battle, { side: 'blue' })).toEqual(before);
});

test('a trial is listed as it stands, and is left so', () => {
  const simulator = start().side('blue').simulator();
  const trial = simulator.trial(seededDice('reef'));
  trial.send(simulator.prepare('fire', { ship: 'wren', target: 'skua', weapons: 'all' }, 'blue'));
  const firers = new Set(listOrders(trial, { only: ['fire'] }).flatMap(({ ships }) => ships));
  expect(firers).toEqual(new Set(['tern']));
  const shot = { ship: 'tern', target: 'skua', weapons: 'all' };
  expect(trial.send(simulator.prepare('fire', shot, 'blue'))).toBeUndefined();
});
