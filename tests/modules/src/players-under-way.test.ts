import { playerOf, vesselOf } from 'enfilade/combat';
import { createBattle, defineOrder, defineRule, handle } from 'enfilade/engine';
import { boarding } from 'enfilade/rules/boarding';
import { manoeuvres } from 'enfilade/rules/manoeuvres';
import { reservePower } from 'enfilade/rules/reserve-power';
import { LaunchSeeker } from 'enfilade/rules/seeking-weapons';
import { shuttles } from 'enfilade/rules/shuttles';
import * as z from 'zod/mini';

const hull = {
  shields: [0, 20, 20, 20, 20, 20],
  systems: { 'left-warp': 16, 'right-warp': 16, battery: 2, shuttle: 3, transporter: 10 },
  weapons: [
    { id: 'rack', type: 'drone-rack', droneSpeed: 32 },
    { id: 'tube', type: 'plasma' },
  ],
};
const kite = { ...hull, id: 'kite', side: 'blue', player: 'ann', at: '1010', facing: 'D' };
const tern = { ...kite, id: 'tern', player: 'bo', at: '1210' };
const ox = { ...hull, id: 'ox', side: 'red', player: 'cy', at: '1014', facing: 'A' };
const yak = { ...ox, id: 'yak', player: 'di', at: '3030' };

/** The referee's order, so that no ship is ordered whose player the new seeker could take. */
const Release = defineOrder('release', { schema: z.strictObject({ launcher: z.string() }) });
const scatter = defineRule({
  id: 'scatter',
  version: '1.0.0',
  requires: [shuttles],
  defines: [Release],
  rules: () => [
    handle(Release, ({ launcher }) =>
      LaunchSeeker({ seeker: 'cub', type: 'I', launcher, target: 'ox' }),
    ),
  ],
});

/** Plays `[order, data, options]` in turn. Gives the battle, and the outcome of the last. */
function play({ rules = [], ours = {}, theirs = {}, ...terms }, ...orders) {
  const ships = [{ ...kite, ...ours }, tern, { ...ox, ...theirs }, yak];
  const battle = createBattle({ rules: [scatter, ...rules], ships, seed: 'reef', ...terms });
  const outcomes = orders.map((order) => battle.sendRaw(...order));
  for (const outcome of outcomes.slice(0, -1)) expect(outcome).toMatchObject({ status: 'done' });
  return { battle, last: outcomes.at(-1) };
}
const by = (player) => ({ player });
const launch = (weapon, player = 'ann') => [
  'launch',
  { ship: 'kite', weapon, target: 'ox' },
  by(player),
];
const shuttle = (more) => ['launch-shuttle', { ship: 'kite', ...more }, by('ann')];
const release = (launcher) => ['release', { launcher }];
const wait = (impulses, options) => ['advance', { impulses }, options];
const lend = ['lend', { ship: 'kite', to: 'bo' }, by('ann')];

describe("crews 1: what a ship launches is its player's", () => {
  const loseTube = ['damage', { ship: 'kite', amount: 1 }, { rolls: { chart: [11] } }];

  test.each([
    ['a drone', 'kite-rack-1', [launch('rack')]],
    ["a borrower's drone (crews 6)", 'kite-rack-1', [lend, launch('rack', 'bo')]],
    ['a shuttle', 'kite-shuttle-1', [shuttle()]],
    ['a suicide shuttle', 'kite-shuttle-1', [shuttle({ as: 'suicide', target: 'ox' })]],
    ['what a shuttle releases', 'cub', [shuttle(), release('kite-shuttle-1')]],
  ])('%s', (_, id, orders) => {
    expect(playerOf(vesselOf(play({}, ...orders).battle.state, id))).toBe('ann');
  });

  test("a lost tube's torpedo", () => {
    const ours = { weapons: [hull.weapons[1]], shields: [0, 0, 0, 0, 0, 0] };
    const { state } = play({ ours }, loseTube, launch('tube')).battle;
    expect(vesselOf(state, 'kite').weapons[0].destroyed).toBe(true);
    expect(playerOf(vesselOf(state, 'kite-tube-1'))).toBe('ann');
  });
});

const board = ['board', { ship: 'kite', target: 'ox', parties: 10 }, by('ann')];
const boarders = { rules: [boarding], ours: { boardingParties: 10 } };

test('crews 1: a boarded prize loses its player', () => {
  const { state } = play(boarders, wait(1), board, wait(31, { rolls: { boarding: [6] } })).battle;
  const prize = vesselOf(state, 'ox');
  expect([prize.side, playerOf(prize)]).toEqual(['blue', undefined]);
});

describe("crews 2: a question about one ship is its player's", () => {
  const asked = ({ battle }) => battle.waiting().asks.players;

  test('a raid', () => {
    const raid = ['raid', { ship: 'kite', target: 'ox', system: 'battery' }, by('ann')];
    expect(asked(play({ ...boarders, table: ['raid'] }, wait(1), raid))).toEqual(['ann']);
  });

  test("the defenders' roll, though any player may roll for the boarders", () => {
    const terms = { ...boarders, theirs: { boardingParties: 1 }, table: ['boarding'] };
    const fight = play(terms, wait(1), board, wait(31));
    expect(asked(fight)).toBeUndefined();
    fight.battle.answer(1, by('bo'));
    expect(asked(fight)).toEqual(['cy']);
  });

  test("a seeker's roll to hit", () => {
    const ew = ['ew', { ship: 'ox', ecm: 6 }];
    expect(asked(play({ table: ['hit'] }, ew, launch('rack'), wait(5)))).toEqual(['ann']);
  });

  test('a high energy turn, and the facing after its breakdown', () => {
    const terms = {
      rules: [manoeuvres],
      ours: { speed: 8, breakdown: 3 },
      table: ['breakdown', 'facing'],
    };
    const turn = play(terms, wait(1), ['het', { ship: 'kite', facing: 'A' }, by('ann')], wait(1));
    expect(asked(turn)).toEqual(['ann']);
    turn.battle.answer(6, by('ann'));
    expect(turn.battle.waiting().asks).toMatchObject({
      players: ['ann'],
      roll: { purpose: 'facing' },
    });
  });

  test('reinforcement from the batteries', () => {
    const terms = {
      rules: [reservePower],
      ask: ['reinforce'],
      theirs: { shields: [9, 9, 9, 9, 9, 9] },
    };
    expect(asked(play(terms, wait(1), launch('rack'), wait(5)))).toEqual(['cy']);
  });
});
