import { decide, forbidding, quick, tactician } from 'enfilade/captains';
import { vesselOf, Worth } from 'enfilade/combat';
import { energy } from 'enfilade/rules/energy';
import { hardHits } from 'enfilade/rules/hard-hits';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { victory } from 'enfilade/rules/victory';
import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { idle, played, start } from './fleets.fixture.ts';

const oak = {
  ...{ id: 'oak', side: 'blue', at: '2018' },
  systems: { bridge: 1, 'left-warp': 12, 'right-warp': 12, battery: 4 },
  weapons: ['a', 'b', 'c', 'd'].map((id) => ({ id, type: 'phaser-1' })),
};
// Rolled damage could not disable it in a turn, but for a 2 and a 12 together.
const bay = {
  ...{ id: 'bay', side: 'red', at: '2015' },
  systems: { bridge: 1, 'auxiliary-control': 1, 'left-warp': 30, 'forward-hull': 30, lab: 30 },
};
const rules = [impulse, hardHits, selectiveTargetting];

function raid(blue, more = []) {
  const goals = { blue: [{ disable: 'bay' }] };
  const battle = start([oak, bay], { rules: [...rules, ...more], goals, turns: 1 });
  const { decisions, stop } = played(battle, { blue, red: idle });
  const volley = decisions.findIndex(({ order }) => order === 'fire');
  const eccm = decisions.slice(0, volley).findLast(({ data }) => data.eccm)?.data.eccm;
  return { aim: decisions[volley].data.aim, eccm, winner: stop.ending.winner };
}

test.each([tactician, quick])('$id aims at both rows of controls to disable a ship', (blue) => {
  const { aim, winner } = raid(blue);
  expect(new Set(Object.values(aim))).toEqual(new Set([2, 12]));
  expect(winner).toBe('blue');
});

test.each([tactician, quick])('$id pays for ECCM in order to aim', (blue) => {
  const { aim, eccm } = raid(blue, [energy]);
  expect(aim).toBeDefined();
  expect(eccm).toBeGreaterThanOrEqual(2);
});

test('forbidden to aim, it buys no ECCM against a ship with no ECM', () => {
  const { aim, eccm } = raid(forbidding(quick, ['fire.aim']), [energy]);
  expect({ aim, eccm }).toEqual({ aim: undefined, eccm: undefined });
});

test.each([
  [2, 'a bridge', -3],
  [9, 'a warp engine', -1],
  [6, 'a hull box', 0],
])('where boxes can be picked, a hit on row %i takes %s, for %i more', (aim, _, worth) => {
  const hit = { ship: 'bay', amount: 1, aim };
  const { state } = given({ rules, ships: [oak, bay] }).when('damage', hit).battle;
  expect(state.get(Worth, vesselOf(state, 'bay'))).toBe(worth);
});

test('a side plans the same, wherever its ship stands in the list', () => {
  const frigate = {
    ...{ sizeClass: 4, moveCost: 0.5, speed: 10, shields: [12, 10, 8, 8, 8, 10] },
    systems: { bridge: 1, 'forward-hull': 6, 'left-warp': 8, 'right-warp': 8, battery: 2 },
    weapons: [...oak.weapons, ...['e', 'f'].map((id) => ({ id, type: 'disruptor', arcs: 'FA' }))],
  };
  const ships = [
    { ...frigate, id: 'oak', side: 'blue', at: '1215', facing: 'A' },
    { ...frigate, id: 'bay', side: 'red', at: '1206', facing: 'D' },
  ];
  const [first, second] = [ships, ships.toReversed()].map((listed) => {
    const all = [...rules, energy];
    const view = start(listed, { rules: all }).side('red').save();
    return decide(view, { rules: [...all, victory], captain: quick, seed: 'test' });
  });
  expect(first.reason).toMatch(/expects \d+ damage/);
  expect(first).toEqual(second);
});
