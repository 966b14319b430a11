import { reportOf } from 'enfilade/combat';
import { createBattle, defineRule, replace } from 'enfilade/engine';
import { ChooseBox, damageChart } from 'enfilade/mechanics/damage-chart';
import { hardHits } from 'enfilade/rules/hard-hits';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { armed, hulk } from './damage-chart/chart.fixture.ts';

const open = (ships, ...rules) =>
  createBattle({ rules: [impulse, ...rules], ships, ask: ['box', 'shield'], table: 'all' });
const asked = (battle) => {
  const { side, choice } = battle.waiting().asks;
  return [side, choice.options, choice.default];
};
const strike = (battle, amount, chart, box) =>
  battle.send(
    'damage',
    { ship: 'hulk', amount },
    { rolls: { chart }, ...(box && { choices: { box } }) },
  );
const shipIn = (battle, id = 'hulk') => reportOf(battle.state).ships[id];
const phasers = { 7: ['phaser', 'excess-damage'] };

describe('the choice box', () => {
  const battery = armed('phaser-3', 'phaser-3 b', 'phaser-2', 'phaser-1', 'phaser-1 b');
  const gunship = (weapons = battery, ...rules) =>
    open([hulk({ weapons })], damageChart.with({ rows: phasers }), ...rules);

  test('damage-chart 7: weapons are offered by id, and the default is the worst', () => {
    const battle = gunship();
    expect(strike(battle, 1, [7]).status).toBe('needs-choice');
    expect(asked(battle)).toEqual(['red', battery.map(({ id }) => id), 'phaser-3']);
    expect(battle.waiting().asks.choice.label).toBe(
      'the phaser that hulk loses (row 7, 1 point left, hit 1 of three)',
    );
    battle.answer('phaser-2');
    expect(shipIn(battle).weapons['phaser-2'].destroyed).toBe(true);
  });

  test('damage-chart 7: a third hit offers only the best type', () => {
    const battle = gunship();
    strike(battle, 3, [7, 7, 7], ['phaser-3', 'phaser-2']);
    expect(asked(battle)).toEqual(['red', ['phaser-1', 'phaser-1 b'], 'phaser-1']);
  });

  test('damage-chart 7: unless one of the first two took the best', () => {
    const battle = gunship();
    strike(battle, 3, [7, 7, 7], ['phaser-1', 'phaser-3']);
    expect(asked(battle)).toEqual(['red', ['phaser-3 b', 'phaser-2', 'phaser-1 b'], 'phaser-1 b']);
  });

  test('damage-chart 7: engines are offered by name, and groupings never', () => {
    const systems = { 'left-warp': [0, 1, 1], 'right-warp': 3, cargo: [1, 1] };
    const rows = { 7: ['cargo', 'any-warp', 'excess-damage'] };
    const battle = open([hulk({ systems })], damageChart.with({ rows }));
    strike(battle, 3, [7, 7, 7]);
    expect(asked(battle)).toEqual(['red', ['left-warp', 'right-warp'], 'right-warp']);
    battle.answer('left-warp');
    expect(shipIn(battle).systems).toEqual({
      'left-warp': [0, 0, 1],
      'right-warp': 3,
      cargo: [0, 0],
    });
  });

  test("damage-chart 7: a plugin's defender gives the default", () => {
    const lastListed = defineRule({
      ...{ id: 'last-listed', version: '1', requires: [damageChart] },
      rules: () => [replace(ChooseBox, ({ boxes }) => boxes.at(-1))],
    });
    const battle = gunship(battery, lastListed);
    strike(battle, 1, [7]);
    expect(asked(battle)[2]).toBe('phaser-1 b');
  });

  test('hard-hits 3: the first point picks the bank, and the next stays within it', () => {
    const weapons = ['a1', 'b1', 'b2', 'b3'].map((id) => ({ id, type: 'phaser-1', bank: id[0] }));
    const battle = gunship(weapons, hardHits);
    strike(battle, 2, [7], ['b2']);
    expect(asked(battle)).toEqual(['red', ['b1', 'b3'], 'b1']);
  });

  test('under span the turrets are offered, and the default is the first listed', () => {
    const turret = (id) => ({ id, type: 'laser', mount: 'turret', damage: 1, range: [1, 2, 3] });
    const vessel = { id: 'hulk', side: 'red', at: [0, 0], initiative: 1, gunnery: 1, hull: 9 };
    const ships = [{ ...vessel, systems: {}, weapons: ['fore', 'aft'].map(turret) }];
    const battle = createBattle({ rules: [span, damageChart], ships, ask: ['box'] });
    strike(battle, 1, [4]);
    expect(asked(battle)).toEqual(['red', ['fore', 'aft'], 'fore']);
  });
});

describe('the choice shield', () => {
  // 1211 is on the boundary of shields 1 and 2 of a ship in 1014, at range 4.
  const target = hulk({ at: '1014', shields: [20, 30, 20, 20, 20, 20] });
  const raider = (id, at = '1211') => ({
    ...{ id, side: 'blue', at },
    weapons: armed('phaser-1', 'phaser-1 b', 'hellbore', 'ppd'),
  });
  const fire = (battle, ship, weapon) =>
    battle.send('fire', { ship, target: 'hulk', weapons: [weapon] });

  test('impulse 4: it is put once for each firer and target, in declared order', () => {
    const battle = open([target, raider('one'), raider('two')]);
    fire(battle, 'two', 'phaser-1');
    fire(battle, 'one', 'phaser-1');
    fire(battle, 'two', 'phaser-1 b');
    battle.send('advance', {}, { rolls: { hit: [1, 6, 1] } });
    expect(asked(battle)).toEqual(['red', [1, 2], 2]);
    expect(battle.waiting().asks.choice.label).toBe(
      "the shield of hulk that two's fire strikes (shield 1 has 20 and 2 has 30)",
    );
    battle.answer(1);
    expect(battle.answer(2).status).toBe('done');
    expect(shipIn(battle).shields).toEqual([10, 28, 20, 20, 20, 20]);
  });

  test('impulse 4: it is not put for enveloping fire or a PPD', () => {
    const battle = open([target, raider('one')]);
    fire(battle, 'one', 'hellbore');
    fire(battle, 'one', 'ppd');
    expect(battle.send('advance', {}, { rolls: { hit: [2, 2] } }).status).toBe('done');
  });

  test('impulse 4: with no direction, the owner picks among all six', () => {
    const battle = open([target, raider('one', '1014')]);
    fire(battle, 'one', 'phaser-1');
    battle.send('advance', {});
    expect(asked(battle)).toEqual(['red', [1, 2, 3, 4, 5, 6], 2]);
  });

  test("sealed fire is rolled by the firer's side, for the hit and for the chart", () => {
    const battle = open([hulk({ systems: { cargo: 9 } }), raider('one', '1008')]);
    fire(battle, 'one', 'phaser-1');
    battle.send('advance', {});
    expect(battle.waiting().asks).toMatchObject({ side: 'blue', roll: { purpose: 'hit' } });
    battle.answer(1);
    expect(battle.waiting().asks).toMatchObject({ side: 'blue', roll: { purpose: 'chart' } });
  });
});
