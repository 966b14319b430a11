import { autoplay, captainSeed, decide, tactician } from 'enfilade/captains';
import { createBattle } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import { gunner } from './gunner.ts';
import { rams } from './rams.ts';
import { skirmisher } from './skirmisher.ts';

const rules = [span, victory];
const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 9, range: [4, 8, 12] };
const crew = { initiative: 5, gunnery: 20, hull: 10 };
const ships = [
  { ...crew, id: 'shrike', side: 'blue', at: [0, 0], weapons: [gun] },
  { ...crew, id: 'heron', side: 'red', at: [0, 4] },
];

test('captains play a battle out', () => {
  const battle = createBattle({ rules, ships, seed: 1 });
  const reasons = [];

  const moves = autoplay(battle, { captains: { blue: tactician, red: gunner } });
  let step = moves.next();
  for (; !step.done; step = moves.next()) reasons.push(step.value.decision.reason);
  expect(step.value).toMatchObject({ status: 'over', ending: { winner: 'blue' } });

  expect(reasons).toContain('the most harm that it can do is to heron');
});

test('one decision is made from the text of a view', () => {
  const battle = createBattle({ rules, ships, seed: 1 });

  const view = battle.side('blue').save();
  const seed = captainSeed(battle, 'blue');
  expect(decide(view, { rules, captain: gunner, seed })).toEqual({
    order: 'fire',
    data: { ship: 'shrike', target: 'heron', weapons: 'all' },
    reason: 'it bears',
  });
});

test('a captain tests an order, and holds a shot that would do no harm', () => {
  const first = (armor) => {
    const fleet = [
      { ...ships[0], gunnery: 60, weapons: [{ ...gun, maxDamage: 9 }] },
      { ...ships[1], armor },
    ];
    const view = createBattle({ rules, ships: fleet, seed: 1 }).side('blue').save();
    return decide(view, { rules, captain: skirmisher, seed: 'a' });
  };
  expect(first(2).reason).toBe('a trial did 7 to heron');
  expect(first(9).order).toBe('ready');
});

test('hints have the tactician pay now for a blow later', () => {
  const fleet = [
    { ...ships[0], weapons: [], maxMove: 4 },
    { ...ships[1], hull: 10 },
  ];
  const battle = createBattle({ rules: [...rules, rams], ships: fleet, seed: 1 });
  const moves = [...autoplay(battle, { captains: { blue: tactician, red: gunner } })];
  expect(moves[0].side === 'blue' ? moves[0] : moves[1]).toMatchObject({
    decision: { order: 'prime' },
  });
  expect(moves.at(-1).decision.reason).toBe('rams heron');
});
