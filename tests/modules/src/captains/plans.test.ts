import { autoplay, captainSeed, decide, forbidding, playOut, quick } from 'enfilade/captains';
import { tactician } from 'enfilade/captains';
import { AddVessel, LandHit, reportOf, shipName, survivingVessel } from 'enfilade/combat';
import { defineOrder, defineRule, handle } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import { gun, idle, played, ship, start } from './fleets.fixture.ts';

const wren = {
  ...{ id: 'wren', side: 'blue', at: '2015', shields: [30, 24, 20, 20, 20, 24] },
  systems: { bridge: 2, 'left-warp': 15, 'right-warp': 15, impulse: 4, battery: 3 },
  weapons: ['a', 'b', 'c', 'd'].map((id) => ({ id, type: 'photon', arcs: ['FA'] })),
};
const stoat = {
  ...{ id: 'stoat', side: 'red', at: '2014', sizeClass: 1, shields: [20, 20, 20, 20, 20, 20] },
  systems: { bridge: 1, 'forward-hull': 8, 'excess-damage': 2 },
};
const pointBlank = (more = {}) =>
  start([{ ...wren, ...more }, stoat], { rules: [energy], turns: 1 });

/** A homebrew order, once for each ship, that costs some hull and puts out a unit. */
function launcher(id, cost, fields) {
  const order = defineOrder(id, {
    schema: z.strictObject({ ship: shipName }),
    units: ({ ship }) => [ship],
  });
  function* run(order, context) {
    const { side, at, hull } = survivingVessel(context, order.ship);
    if (order.ship !== 'hound' || reportOf(context).ships[id] || hull <= cost)
      context.refuse('No.');
    if (cost) yield* LandHit({ ship: order.ship, amount: cost });
    yield* AddVessel({ vessel: ship(id, side, [...at], { hull: 5, ...fields }) });
  }
  const rules = () => [handle(order, run)];
  return defineRule({ id, version: '1.0.0', requires: [span], defines: [order], rules });
}

test.each([tactician, quick])(
  '$id overloads to fire inside the least range of its photons',
  (blue) => {
    const { decisions, stop } = played(pointBlank(), { blue, red: idle });
    const { data } = decisions.find(({ order }) => order === 'allocate');
    expect(Object.values(data.arm)).toEqual(Array(4).fill('overload'));
    expect(stop.ending.winner).toBe('blue');
  },
);

test("each note leads with the plan, and each move is the one that the view's text gives", () => {
  const battle = pointBlank({ at: '2021', player: 'port' });
  const [rules, seed] = [[energy, victory], captainSeed(battle, 'port')];
  let view = battle.side('blue').save();
  for (const { player, decision } of autoplay(battle, { captains: { port: quick, red: idle } })) {
    if (player) {
      expect(decision.reason).toMatch(/^[a-z ]+, fire at \d+[^:]*: ./);
      expect(decide(view, { rules, captain: quick, seed, player })).toEqual(decision);
    }
    view = battle.side('blue').save();
  }
  expect(reportOf(battle.state).ships.stoat.shields).toContain(0);
});

test('it fires a load that it cannot hold before the turn ends, however far off', () => {
  // At most 10 hexes in this turn leave it 24 or more away, and a disruptor reaches 40.
  const far = pointBlank({ at: '2048', weapons: [{ id: 'a', type: 'disruptor', arcs: ['FA'] }] });
  const { decisions } = played(far, { blue: quick, red: idle });
  expect(decisions.filter(({ order }) => order === 'fire')).toHaveLength(1);
});

test('it plans without what it is forbidden', () => {
  const blue = forbidding(quick, ['allocate.arm']);
  const { decisions } = played(pointBlank({ at: '2018' }), { blue, red: idle });
  expect(decisions.filter(({ data }) => data.arm)).toEqual([]);
  expect(decisions.map(({ order }) => order)).toContain('fire');
});

test('it pays nothing for a unit that does nothing', () => {
  const ships = [ship('hound', 'blue', [0, 0]), ship('hare', 'red', [0, 30])];
  const battle = start(ships, { rules: [launcher('buoy', 2, { weapons: [] })], turns: 2 });
  playOut(battle, { captains: { blue: tactician, red: idle } });
  expect(Object.keys(reportOf(battle.state).ships)).toEqual(['hound', 'hare']);
});

test('a carrier steers on once its fighter is out', () => {
  const ships = [ship('hound', 'blue', [0, 0]), ship('hare', 'red', [30, 0])];
  const battle = start(ships, { rules: [launcher('gnat', 0, { weapons: [gun('a')] })], turns: 2 });
  playOut(battle, { captains: { blue: tactician, red: idle } });
  expect(reportOf(battle.state).ships).toMatchObject({
    hound: { at: [8, 0] },
    gnat: { at: [8, 0] },
  });
});

test('a ship that flees does not say that it closes', () => {
  const ships = [
    ship('hound', 'blue', [0, 0], { heading: 90 }),
    ship('hare', 'red', [0, 9], { initiative: 1 }),
  ];
  const battle = start(ships, { goals: { blue: [{ survive: 'hound' }] }, turns: 9 });
  const { decisions } = played(battle, { blue: tactician });
  const { data, reason } = decisions.find(({ order }) => order === 'helm');
  expect(data).toMatchObject({ heading: 180, move: 4 });
  expect(reason).toMatch(/keeps its distance|lessens the enemy's fire/);
});
