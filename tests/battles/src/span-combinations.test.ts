import { HullDamaged } from 'enfilade/combat';
import { explain } from 'enfilade/engine';
import { SalvoLanded } from 'enfilade/rules/time-on-target';
import { GunneryTested, PilotingTested } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import { spanModules } from './span-random.fixture.ts';

const guns = (mount, ...ids) =>
  ids.map((id) => ({ id, mount, type: 'laser', damage: 3, range: [9, 12, 15], autofire: true }));
const crew = { initiative: 5, gunnery: 20, hull: 100 };
const fleet = [
  {
    id: 'fort',
    side: 'red',
    at: [0, 0],
    kind: 'station',
    weapons: guns('turret', 'n', 'e', 's', 'w'),
  },
  {
    id: 'tug',
    side: 'red',
    at: [3, 6],
    heading: 270,
    weapons: [...guns('fixed', 'keel'), ...guns('turret', 'top')],
  },
  { id: 'raider', side: 'blue', at: [0, 6], armor: 10 },
];
const battle = (changes = {}) =>
  given({
    rules: spanModules,
    ships: fleet.map((ship) => ({ ...crew, ...ship, ...changes[ship.id] })),
  });

const fort = (weapons, more) => ({ ship: 'fort', weapons, ...more });
const salvo = (...attacks) => ({ target: 'raider', attacks });
const fire = (attack) => ({ target: 'raider', ...attack });
const misses = (count) => ({ gunnery: Array(count).fill(24) });
const fired = (then) => then.eventsOf(GunneryTested).map(({ weapon }) => weapon);
const limit = 'fort may fire 2 of its 4 turrets at one target in a Round (station-arcs 1).';

describe("a station's salvo counts against its arcs", () => {
  test('in later orders', () => {
    battle()
      .after('salvo', salvo(fort(['n', 'e'])), misses(2))
      .when('fire', fire(fort(['s'])))
      .thenRefused('station-arcs', `${limit} At raider it may still fire nothing in this Round.`);
  });

  test('after earlier ones', () => {
    const then = battle()
      .after('fire', fire(fort(['n'])), misses(1))
      .when('salvo', salvo(fort('all'), { ship: 'tug', weapons: ['top'] }), misses(2));
    expect(fired(then)).toEqual(['e', 'top']);
  });

  test('over all its attacks in one salvo', () => {
    battle()
      .when('salvo', salvo(fort(['n', 'e']), fort(['s'])))
      .thenRefused('station-arcs', `${limit} At raider it may still fire 2 of n, e, s and w.`);
  });

  test('and a salvo that they cut to one weapon is told why', () => {
    battle({ fort: { weapons: guns('turret', 'n', 'e') } })
      .when('salvo', salvo(fort('all')))
      .thenRefused(
        'time-on-target',
        'A salvo needs two or more weapons that can fire (time-on-target 1). Add one, or use fire. fort may fire 1 of its 2 turrets at one target in a Round (station-arcs 1).',
      );
  });
});

describe('a burst is several Tests, but one weapon', () => {
  const mixed = salvo(fort(['n'], { burst: true }), fort(['e']));

  test('in a salvo each shot takes both penalties, and has its share of AV', () => {
    // TN 12, 12 and 14 give 2, 3 and 5 degrees.
    battle()
      .when('salvo', mixed, { gunnery: [10, 9, 9] })
      .thenEventsOf(HullDamaged, { ship: 'raider', amount: 20, left: 80 })
      .thenEventsOf(SalvoLanded, {
        target: 'raider',
        total: 30,
        av: { point: 'armor-value', basis: 'armor', base: 10, modifiers: [], total: 10 },
        stopped: 10,
        attacks: [
          { ship: 'fort', weapon: 'n', damage: 6, share: 2, reduced: 4 },
          { ship: 'fort', weapon: 'n', damage: 9, share: 3, reduced: 6 },
          { ship: 'fort', weapon: 'e', damage: 15, share: 5, reduced: 10 },
        ],
      });
  });

  test('one missed shot of it fails the salvo', () => {
    battle()
      .when('salvo', mixed, { gunnery: [10, 13, 9] })
      .thenEventsOf(HullDamaged, { ship: 'raider', amount: 5, left: 95 });
  });

  test('it is too few for a salvo by itself', () => {
    battle()
      .when('salvo', salvo(fort(['n'], { burst: true })))
      .thenRefused(
        'time-on-target',
        'A salvo needs two or more weapons that can fire (time-on-target 1). Add one, or use fire.',
      );
  });

  test("it takes one place in a station's arcs", () => {
    const then = battle()
      .after('fire', fire(fort(['n'], { burst: true })), misses(2))
      .when('fire', fire(fort('all', { burst: true })), misses(2));
    expect(fired(then)).toEqual(['e', 'e']);
  });
});

describe('a salvo through wreckage', () => {
  const both = salvo(fort(['n'], { burst: true }), { ship: 'tug', weapons: ['top'] });
  const icy = battle().after('place-debris', { id: 'ice', at: [0, 3] });
  const terms = ({ tn }) => tn.modifiers.map(({ rule, clause, amount }) => [rule, clause, amount]);

  test('takes each penalty, shown with its rule, on the lines of fire that it blocks', () => {
    const blocked = [
      ['autofire', '6', -2],
      ['debris', '3', -2],
      ['time-on-target', '2', -6],
    ];
    expect(icy.when('salvo', both, misses(3)).eventsOf(GunneryTested).map(terms)).toEqual([
      blocked,
      blocked,
      [['time-on-target', '2', -6]],
    ]);
  });

  test('leaves a wreck, whose harm is explained by every shot of the salvo', () => {
    const then = battle({ raider: { hull: 5 }, tug: { move: 4 } })
      .after('salvo', both, { gunnery: [10, 10, 10] })
      .when('end-round')
      .thenEventsOf(HullDamaged, { ship: 'tug', amount: 8, left: 92 });
    const chain = explain(then.battle, then.events.find(HullDamaged.is).n).map(
      ({ event }) => event,
    );
    expect(chain.filter(GunneryTested.is).map(({ data }) => data.weapon)).toEqual([
      'n',
      'n',
      'top',
    ]);
  });
});

describe('an immobile ship in a salvo', () => {
  test('brings its turrets only', () => {
    const all = salvo({ ship: 'tug', weapons: 'all' }, fort(['n']));
    const then = battle({ tug: { immobile: true } }).when('salvo', all, misses(2));
    expect(fired(then)).toEqual(['top', 'n']);
  });

  test('evades no shot of one', () => {
    battle({ raider: { immobile: true, piloting: 20 } })
      .when('salvo', salvo(fort('all', { burst: true })), misses(4))
      .thenEventsOf(PilotingTested);
  });
});
