import { playOut, quick, random, tactician } from 'enfilade/captains';
import { LandHit, reportOf, shipName, survivingVessel, VesselSurrendered } from 'enfilade/combat';
import { Vessels, WeakSide } from 'enfilade/combat';
import { defineOrder, defineRule, handle } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { movement } from 'enfilade/rules/movement';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import { picket } from '../../../../examples/picket/picket.ts';
import { duel, gun, idle, played, ship, start } from './fleets.fixture.ts';

/** A homebrew order for one ship. */
function homebrew(id, run, more = {}) {
  const order = defineOrder(id, {
    schema: z.strictObject({ ship: shipName }),
    units: ({ ship }) => [ship],
  });
  return defineRule({
    id,
    version: '1.0.0',
    requires: [span],
    defines: [order],
    rules: () => [handle(order, run)],
    ...more,
  });
}

const winner = (battle, red = idle) =>
  playOut(battle, { captains: { blue: tactician, red } }).ending?.winner;
const unarmed = (id, at, more) => ship(id, 'red', at, { weapons: [], ...more });
const shots = ({ decisions }) => decisions.filter(({ order }) => order === 'fire');

const cruiser = (id, side, at, more = {}) => ({
  ...{ id, side, at, shields: [4, 4, 4, 4, 4, 4] },
  systems: { 'left-warp': 6, 'right-warp': 6, impulse: 2 },
  weapons: ['a', 'b', 'c', 'd'].map((id) => ({ id, type: 'phaser-1', arcs: ['FA'] })),
  ...more,
});
const hulk = (at) =>
  cruiser('hare', 'red', at, { weapons: [], systems: { cargo: 2, 'excess-damage': 1 } });

describe('random', () => {
  test('never gives up, whatever the order is called', () => {
    const strike = homebrew('strike-colours', ({ ship }, context) => {
      survivingVessel(context, ship);
      return VesselSurrendered({ ship });
    });
    const battle = start([duel[0], unarmed('hare', [0, 900])], { rules: [strike] });
    const { decisions, stop } = played(battle, { blue: random, red: random });
    expect(stop.ending.winner).toBeNull();
    expect(new Set(decisions.map(({ order }) => order))).toEqual(
      new Set(['helm', 'defer', 'pass', 'ready']),
    );
  });

  test('turns before it flies off the map', () => {
    const ships = [cruiser('hound', 'blue', '2009', { speed: 12, weapons: [] }), hulk('2060')];
    const battle = start(ships, { rules: [movement], turns: 2 });
    expect(playOut(battle, { captains: { blue: random, red: idle } }).ending.winner).toBeNull();
  });
});

describe('the tactician', () => {
  test('comes about, closes the range and brings a fixed weapon to bear', () => {
    const hound = ship('hound', 'blue', [0, 0], {
      heading: 180,
      turnRate: 45,
      weapons: [gun('a', { mount: 'fixed' })],
    });
    expect(winner(start([hound, unarmed('hare', [0, 20], { hull: 10 })]))).toBe('blue');
  });

  test('gathers its fire, and loses no count', () => {
    const ships = [
      ship('slow', 'blue', [0, 0], { initiative: 3, gunnery: 24 }),
      ship('quick', 'blue', [0, 0]),
      unarmed('left', [-3, 0], { hull: 60 }),
      unarmed('right', [3, 0], { hull: 60 }),
    ];
    const [first, second] = shots(
      played(start(ships, { turns: 1 }), { blue: tactician, red: idle }),
    );
    expect([first.data.ship, second.data.ship]).toEqual(['quick', 'slow']);
    expect(second.data.target).toBe(first.data.target);
  });

  test('waits for an enemy that holds a higher count', () => {
    const battle = start([duel[0], { ...duel[1], initiative: 12 }]);
    expect(played(battle, { blue: tactician }).decisions).toEqual([]);
    battle.side('red').send('pass', { ship: 'hare' });
    expect(shots(played(battle, { blue: tactician }))).not.toEqual([]);
  });

  test('finds that a salvo beats armor, and lets a count go by to join one', () => {
    const one = (id, initiative) =>
      ship(id, 'blue', [0, 0], { initiative, gunnery: 23, weapons: [gun('a')] });
    const feeble = [gun('a', { damage: 1, maxDamage: 1 })];
    const fort = ship('fort', 'red', [0, 3], { kind: 'station', armor: 12, weapons: feeble });
    const battle = start([one('quick', 12), one('slow', 8), fort], { rules: [timeOnTarget] });
    expect(winner(battle, tactician)).toBe('blue');
  });

  test('fires no salvo where its ships do more apart', () => {
    // Apart they average 9.9 hull past AV 18. A salvo, at TN 14, averages 8.
    const weapons = [gun('a', { damage: 5, maxDamage: 25 })];
    const pair = ['one', 'two'].map((id) => ship(id, 'blue', [0, 0], { gunnery: 20, weapons }));
    const hulk = unarmed('hare', [0, 2], { armor: 18, hull: 900 });
    const battle = start([...pair, hulk], { rules: [timeOnTarget], turns: 4 });
    expect(shots(played(battle, { blue: tactician, red: idle }))).toHaveLength(8);
  });

  test('loses no count of a poor shot, though a salvo is on offer', () => {
    // At TN 8 the first ship seldom hits, and a salvo with it would need TN 2.
    const ships = [
      ship('quick', 'blue', [0, 0], { gunnery: 8, weapons: [gun('a')] }),
      ship('slow', 'blue', [0, 0], { initiative: 3, gunnery: 24, weapons: [gun('a')] }),
      unarmed('hare', [0, 2], { hull: 900 }),
    ];
    const battle = start(ships, { rules: [timeOnTarget], turns: 4 });
    const fired = shots(played(battle, { blue: tactician, red: idle }));
    expect(fired.map(({ data }) => data.ship)).toEqual(Array(4).fill(['quick', 'slow']).flat());
  });

  test('wins by an order that it has never seen', () => {
    const curse = homebrew('curse', function* (_, { dice }) {
      yield* LandHit({ ship: 'hare', amount: dice.roll('1d6', 'curse'), volley: 'order' });
    });
    expect(winner(start([{ ...duel[0], weapons: [] }, duel[1]], { rules: [curse] }))).toBe('blue');
  });

  test('finds the best target and number for one, though its names are plain text and 0 does nothing', () => {
    const Siphon = defineOrder('siphon', {
      schema: z.strictObject({
        ship: z.string(),
        target: z.string(),
        power: z.int().check(z.gte(0), z.lte(9)),
      }),
      units: ({ ship }) => [ship],
    });
    const drain = function* ({ target, power }) {
      if (power) yield* LandHit({ ship: target, amount: power });
    };
    const siphon = homebrew('siphon', drain, {
      defines: [Siphon],
      rules: () => [handle(Siphon, drain)],
    });
    const battle = start([{ ...duel[0], weapons: [] }, duel[1]], { rules: [siphon] });
    expect(played(battle, { blue: tactician }).decisions[0]).toMatchObject({
      data: { target: 'hare', power: 9 },
      reason: 'the most harm that it can do is to hare',
    });
  });

  test('names the weapons that bear, where some do not', () => {
    const weapons = [gun('a'), gun('b', { mount: 'fixed' }), gun('c')];
    const battle = start([{ ...duel[0], weapons }, unarmed('hare', [3, 0], { hull: 60 })]);
    expect(shots(played(battle, { blue: tactician }))[0].data.weapons).toEqual(['a', 'c']);
  });

  test('keeps an unarmed ship away while a friend can fight', () => {
    const ox = ship('ox', 'blue', [0, 0], { heading: 180, weapons: [] });
    const battle = start([duel[0], ox, unarmed('hare', [0, 30])], { turns: 1 });
    playOut(battle, { captains: { blue: tactician, red: idle } });
    expect(reportOf(battle.state).ships).toMatchObject({
      hound: { at: [0, 4] },
      ox: { at: [0, -4] },
    });
  });

  test('runs, where its goal is to escape', () => {
    const battle = start([duel[0], { ...duel[1], hull: 900 }], {
      goals: { blue: [{ escape: 'hound' }] },
    });
    expect(winner(battle)).toBe('blue');
    expect(reportOf(battle.state).ships.hound.withdrawn).toBe(true);
  });

  test('fires at the ship that its goal names', () => {
    const ships = [duel[0], unarmed('escort', [0, 2]), unarmed('prize', [0, 7])];
    const battle = start(ships, { goals: { blue: [{ destroy: 'prize' }] } });
    expect(shots(played(battle, { blue: tactician, red: idle }))[0].data.target).toBe('prize');
  });

  test('answers a choice with the option that costs it least', () => {
    const toll = homebrew(
      'toll',
      function* (_, { choose }) {
        yield* LandHit({
          ship: 'hound',
          amount: choose('blue', 'toll', [9, 2, 5], 9),
          volley: 'order',
        });
      },
      { choices: { toll: 'The damage to take.' } },
    );
    const battle = start(duel, { rules: [toll], ask: ['toll'] });
    battle.side('red').sendRaw('toll', { ship: 'hare' });
    expect(played(battle, { blue: tactician }).decisions[0]).toEqual({ side: 'blue', answer: 2 });
  });

  test.each([impulse, movement, energy].map((rule) => [rule.id, rule]))(
    'wins under %s',
    (_, rule) => {
      const battle = start([cruiser('hound', 'blue', '2026'), hulk('2018')], { rules: [rule] });
      expect(winner(battle, quick)).toBe('blue');
    },
  );

  test('passes quiet impulses together', () => {
    const battle = start([cruiser('hound', 'blue', '2095'), hulk('2005')], {
      rules: [energy],
      turns: 1,
    });
    const { decisions } = played(battle, { blue: quick, red: idle });
    expect(decisions.map(({ data }) => data.impulses)).toContain(8);
  });

  test('comes about from a standstill at the edge of the map', () => {
    const battle = start([cruiser('hound', 'blue', '2001'), hulk('2005')], {
      rules: [movement],
      turns: 6,
    });
    expect(winner(battle)).toBe('blue');
  });

  test('draws off when it lies inside the least range of its weapons', () => {
    const weapons = [{ id: 'a', type: 'photon', arcs: ['FA'] }];
    const ships = [cruiser('hound', 'blue', '2021', { weapons }), hulk('2020')];
    const battle = start(ships, { rules: [movement], turns: 6 });
    expect(shots(played(battle, { blue: tactician, red: idle }))).not.toEqual([]);
  });

  test('turns a fallen shield away from the enemy', () => {
    const weapons = [{ id: 'a', type: 'phaser-1' }];
    const hound = cruiser('hound', 'blue', '2022', { shields: [0, 9, 9, 9, 9, 9], weapons });
    const hare = cruiser('hare', 'red', '2020', { facing: 'D', shields: [40, 40, 40, 40, 40, 40] });
    const battle = start([hound, hare], { rules: [movement], turns: 1 });
    playOut(battle, { captains: { blue: tactician, red: idle } });
    const [target, firer] = battle.state.read(Vessels);
    expect(battle.state.get(WeakSide, { firer, target })).toBe(0);
    expect(battle.at(0).get(WeakSide, { firer, target })).toBe(1);
  });

  test('keeps its fire for a drone, and shoots it down', () => {
    const weapons = [{ id: 'rack', type: 'drone-rack', drones: ['I'] }];
    const ships = [
      cruiser('hound', 'blue', '2024'),
      cruiser('hare', 'red', '2020', { facing: 'D', weapons, shields: [40, 40, 40, 40, 40, 40] }),
    ];
    const battle = start(ships, { rules: [seekingWeapons], turns: 1 });
    battle.sendRaw('launch', { ship: 'hare', weapon: 'rack', target: 'hound' });
    battle.sendRaw('advance', {});
    const fired = shots(played(battle, { blue: tactician, red: idle }));
    expect(fired.map(({ data }) => data.target)).toContain('hare-rack-1');
    expect(reportOf(battle.state).ships.hound.shields).toEqual([4, 4, 4, 4, 4, 4]);
  });

  test('wins under picket', () => {
    const weapons = [{ id: 'chaser', type: 'cannon', range: 3, damage: 6 }];
    const ships = [
      { id: 'hound', side: 'blue', at: [1, 1], speed: 2, hull: 9, weapons },
      { id: 'hare', side: 'red', at: [9, 9], hull: 9 },
    ];
    expect(winner(start(ships, { rules: [picket] }))).toBe('blue');
  });
});
