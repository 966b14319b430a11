import { readFileSync } from 'node:fs';
import { HitLessened, reportOf, Vessels } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { hardHits } from 'enfilade/rules/hard-hits';
import { flying, PlasmaHit, SeekerStruck, seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { superAegis } from 'enfilade/rules/super-aegis';
import { victory } from 'enfilade/rules/victory';
import { hexAt } from 'enfilade/rulesets/impulse';
import { builtInRules, readScenario } from 'enfilade/scenario';
import { given, playChecked } from 'enfilade/testing';
import seedrandom from 'seedrandom';
import { cloak } from '../../../examples/homebrew/cloak.ts';
import { pointDefence } from '../../../examples/homebrew/point-defence.ts';

const weapons = [
  { id: 'rack', type: 'drone-rack', rack: 'B', drones: ['I', 'II', 'IV', 'swordfish'] },
  { id: 'fish', type: 'drone-rack', drones: ['intelligent-swordfish'] },
  { id: 'tube', type: 'plasma' },
];
const ship = { shields: [60, 60, 60, 60, 60, 60], systems: { bridge: 1, cargo: 90 }, weapons };
const duel = (rules, { kite, ox } = {}) =>
  given({
    rules: [seekingWeapons, ...rules],
    ships: [
      { ...ship, id: 'kite', side: 'blue', at: '1010', facing: 'D', ...kite },
      { ...ship, id: 'ox', side: 'red', at: '1012', ...ox },
    ],
  });
const launch = (weapon, more) => ['launch', { ship: 'kite', weapon, target: 'ox', ...more }];
const asBlue = [{}, { side: 'blue' }];

test('the example: plasma opens the shield, and the swordfish takes the bridge', () => {
  const file = 'examples/seekers.yaml';
  const { rules, setup, orders } = readScenario(readFileSync(file), { file, rules: builtInRules });
  const { battle, outcomes } = playChecked({ rules, ...setup, table: 'all' }, orders);
  expect(outcomes.map(({ status }) => status)).toEqual(orders.map(() => 'done'));
  const { mastiff } = reportOf(battle.state).ships;
  expect(mastiff.shields).toEqual([0, 20, 16, 16, 16, 20]);
  expect(mastiff.lost).toEqual({ bridge: 1, sensor: 1, 'damage-control': 1, 'aft-hull': 1 });
  expect(flying(battle.state)).toEqual([]);

  const events = outcomes.flatMap((outcome) => outcome.events);
  const hits = events.filter(PlasmaHit.is).map(({ n }) => n);
  expect(hits).toHaveLength(2);
  expect(events.find(SeekerStruck.is).causes).toEqual(expect.arrayContaining(hits));
});

describe('D202.1: a swordfish aims', () => {
  const aims = (intelligentSwordfish, weapon, drone) =>
    duel([hardHits, selectiveTargetting.with({ intelligentSwordfish })])
      .after(...launch(weapon, { drone }))
      .when('fire', { ship: `kite-${weapon}-1`, target: 'ox', weapons: 'all', aim: 2 }).outcome;

  test('only if it is intelligent, and only under the option', () => {
    expect(aims(true, 'fish', 'intelligent-swordfish').status).toBe('done');
    expect(aims(false, 'fish', 'intelligent-swordfish').rule).toBe('selective-targetting');
    expect(aims(true, 'rack', 'swordfish').rule).toBe('selective-targetting');
  });
});

test('under super-aegis a swordfish is gone as soon as it has fired', () => {
  const { ships } = duel([superAegis])
    .after(...launch('fish'))
    .when('fire', { ship: 'kite-fish-1', target: 'ox', weapons: 'all' }, { hit: [1] }).report;
  expect([ships['kite-fish-1'].destroyed, ships.ox.shields[0]]).toEqual([true, 56]);
});

test('homebrew point defence meets a seeker as it does any hit', () => {
  const then = duel([pointDefence], { ox: { pointDefence: 3 } })
    .after(...launch('tube'))
    .when('advance', { impulses: 2 }, { flak: [3] });
  expect(then.eventsOf(HitLessened).map(({ amount, left }) => [amount, left])).toEqual([[30, 0]]);
});

test('victory 1: a seeker keeps no side in the battle', () => {
  const { report } = duel([victory])
    .after(...launch('tube'))
    .after('set', { ship: 'kite', destroyed: true })
    .when('advance', { impulses: 32 });
  // C7.53: its plasma is flown out first, and lands its 30.
  expect([report.outcome.winner, report.ships.ox.shields[0]]).toEqual(['red', 30]);
});

describe('with energy', () => {
  const powered = (warp, more) => ({ systems: { bridge: 1, 'left-warp': warp }, ...more });
  const tube = (warhead) => ({ weapons: [{ id: 'tube', type: 'plasma', warhead }] });
  const both = (kite, ox) => duel([energy], { kite, ox: powered(20, ox) });

  test('energy 7: a launch spends the load, and plasma takes three turns to arm again', () => {
    const next = both(powered(20))
      .after(...launch('tube'), ...asBlue)
      .after('advance', { impulses: 64 });
    expect(next.when(...launch('tube')).outcome.rule).toBe('energy');
    const later = next.after('advance', { impulses: 32 }).when(...launch('tube'), ...asBlue);
    expect(later.report.ships['kite-tube-2'].destroyed).toBe(false);
  });

  test.each([
    ['G', 'done'],
    ['S', 'refused'],
  ])('energy 7: with 3 left after upkeep, the launch of a plasma %s is %s', (warhead, status) => {
    expect(both(powered(7, tube(warhead))).when(...launch('tube')).outcome.status).toBe(status);
  });

  test('energy 2: a ship that cannot pay its upkeep launches nothing', () => {
    expect(both(powered(3)).when(...launch('rack')).outcome.rule).toBe('energy');
  });

  test('energy 4: a first launch takes the defaults', () => {
    const launched = both(powered(20)).after(...launch('rack'), ...asBlue);
    expect(launched.when('allocate', { ship: 'kite', speed: 4 }).outcome.rule).toBe('energy');
  });

  test('energy 9 and 10: a seeker meets the ECM and the reinforcement that were allocated', () => {
    const { report } = both(powered(20))
      .after('allocate', { ship: 'ox', ecm: 4, reinforce: { 1: 5 } }, {}, { side: 'red' })
      .after(...launch('tube'), ...asBlue)
      .when('advance', { impulses: 2 }, { hit: [6] });
    expect(report.ships.ox.shields[0]).toBe(60 - (30 / 2 - 5));
  });

  test("energy 6: a swordfish's phaser needs no capacitor", () => {
    const { report } = both(powered(20))
      .after(...launch('fish'), ...asBlue)
      .after('fire', { ship: 'kite-fish-1', target: 'ox', weapons: 'all' }, ...asBlue)
      .when('advance', {}, { hit: [1] });
    expect(report.ships.ox.shields[0]).toBe(56);
  });
});

describe('with hidden ships', () => {
  const redSees = ({ battle }) => reportOf(battle.side('red').state).ships;

  test('a launch reveals its ship, whose drone flies on when it hides again', () => {
    const unseen = duel([cloak], { kite: { cloak: 'on' } });
    const launched = redSees(unseen.when(...launch('rack'), ...asBlue));
    expect(Object.keys(launched)).toEqual(['ox', 'kite', 'kite-rack-1']);
    const later = redSees(
      unseen
        .after(...launch('rack'), ...asBlue)
        .after('cloak', { ship: 'kite', on: true }, ...asBlue)
        .when('advance', { impulses: 7 }),
    );
    expect([later.kite, later['kite-rack-1'].destroyed]).toEqual([undefined, true]);
    expect(later.ox.shields[0]).toBe(48);
  });

  test('a refused launch reveals nothing', () => {
    const then = duel([cloak], { kite: { cloak: 'on' } }).when(
      ...launch('rack', { facing: 'A' }),
      ...asBlue,
    );
    expect([then.outcome.status, Object.keys(redSees(then))]).toEqual(['refused', ['ox']]);
  });

  test('a drone is seen to go when its hidden ship leaves', () => {
    const then = duel([cloak], { kite: { cloak: 'off' } })
      .after(...launch('rack'))
      .after('cloak', { ship: 'kite', on: true })
      .when('remove', { ship: 'kite' });
    expect(redSees(then)['kite-rack-1'].destroyed).toBe(true);
  });

  test('a seeker loses a target that vanishes', () => {
    const { battle } = duel([cloak], { ox: { cloak: 'off' } })
      .after(...launch('tube'))
      .when('cloak', { ship: 'ox', on: true }, {}, { side: 'red' });
    expect([flying(battle.state), flying(battle.side('blue').state)]).toEqual([[], []]);
  });
});

test.each(['a', 'b', 'c', 'd', 'e'])(
  'every seeker ends, and hits at most once (seed %s)',
  (seed) => {
    const random = seedrandom(seed);
    const upTo = (most) => Math.floor(random() * (most + 1));
    const pick = (items) => items[upTo(items.length - 1)];
    const ships = ['kite', 'ox', 'wren', 'yak'].map((id, at) => ({
      ...{ ...ship, id, side: at % 2 ? 'red' : 'blue', facing: pick([...'ABCDEF']) },
      ...{ at: hexAt(4 + upTo(8), 4 + upTo(8)), speed: upTo(9) },
    }));
    const battle = createBattle({ rules: [seekingWeapons], seed, ships });
    const events = [];
    const send = (order, data) => {
      const outcome = battle.sendRaw(order, data);
      expect(['done', 'refused', 'moot']).toContain(outcome.status);
      events.push(...(outcome.events ?? []));
    };
    for (let round = 0; round < 40; round++) {
      const [{ id }, target] = [pick(ships), pick([...ships, ...flying(battle.state)]).id];
      send('launch', { ship: id, weapon: pick(weapons).id, target });
      send('steer', { ship: id, turn: pick(['left', 'right']) });
      if (random() < 0.5) send('advance', { impulses: 1 + upTo(3) });
    }
    send('advance', { impulses: 3 * 32 + 1 });

    const seekers = battle.state.read(Vessels).slice(ships.length);
    expect(seekers.length).toBeGreaterThan(4);
    expect(seekers.filter(({ destroyed }) => !destroyed)).toEqual([]);
    const struck = events.filter(SeekerStruck.is).map(({ data }) => data.ship);
    expect(struck).toEqual([...new Set(struck)]);
  },
);
