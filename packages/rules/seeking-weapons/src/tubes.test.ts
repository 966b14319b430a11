import { DefencesStruck } from 'enfilade/rulesets/impulse';
import { PlasmaFedBack, PlasmaKept } from './index.ts';
import { armed, battle, launch, placeOf, shieldsLost, wait } from './seekers.fixture.ts';

const PLASMA = 'kite-tube-1';

describe('seeking-weapons 1: FP1.312', () => {
  // Ox is 60° to the left of kite's bow.
  const tubeWith = (arcs, at = '1412') => battle({ kite: armed('tube', { arcs }), ox: { at } });

  test.each([
    ['FA', '1010D'],
    ['FP', '1010C'],
    ['FA+L', '1010C'],
  ])('a tube with the arc %s launches at %s', (arcs, place) => {
    expect(placeOf(tubeWith(arcs).when(...launch('tube')), PLASMA)).toBe(place);
  });

  test.each(['1412', '1010'])('a fixed tube takes no other facing, at a target in %s', (at) => {
    const fixed = tubeWith('FA', at);
    fixed
      .when(...launch('tube', { facing: 'C' }))
      .thenRefused(
        'seeking-weapons',
        `kite's tube is a fixed tube, and its plasma has the ship's facing (seeking-weapons 1, FP1.312). Give D, or leave "facing" out.`,
      );
    expect(placeOf(fixed.when(...launch('tube', { facing: 'D' })), PLASMA)).toBe('1010D');
  });

  test('a rack is never fixed', () => {
    const racked = battle({ kite: armed('rack', { arcs: 'FA' }), ox: { at: '1412' } });
    expect(placeOf(racked.when(...launch('rack')), 'kite-rack-1')).toBe('1010C');
  });
});

describe('seeking-weapons 11: FP1.7', () => {
  const lone = battle({ kite: { weapons: [{ id: 'tube', type: 'plasma' }] } });
  const hit = ['damage', { ship: 'kite', amount: 1 }, { chart: [11] }];
  const statusOf = (given) => given.when(...launch('tube')).outcome.status;

  test('a lost tube launches in that impulse or the next 8', () => {
    const lost = lone.after(...hit);
    const statuses = [lost, lost.after(...wait(8)), lost.after(...wait(9))].map(statusOf);
    expect(statuses).toEqual(['done', 'done', 'moot']);
  });

  test('its plasma outlasts the turn, hits in full, and is its last', () => {
    const late = lone.after(...wait(29));
    expect(late.when(...hit).eventsOf(PlasmaKept)).toEqual([
      { ship: 'kite', weapon: 'tube', until: { turn: 2, impulse: 6 } },
    ]);
    const launched = late
      .after(...hit)
      .after(...wait(4))
      .after(...launch('tube'));
    expect(shieldsLost(launched.when(...wait(4)))).toEqual({ 1: 30 });
    expect(statusOf(launched)).toBe('moot');
  });

  test('one that has launched in that turn was not armed', () => {
    const spent = lone.after(...launch('tube')).after(...wait(29));
    expect(statusOf(spent.after(...hit).after(...wait(4)))).toBe('moot');
    expect(statusOf(spent.after(...wait(4)).after(...hit))).toBe('done');
  });

  test("the referee's correction is no damage", () => {
    const set = ['set', { ship: 'kite', weapon: 'tube', destroyed: true }];
    const mended = lone.after(...hit).after('repair', { ship: 'kite', weapons: ['tube'] });
    expect([lone.after(...set), mended.after(...set)].map(statusOf)).toEqual(['moot', 'moot']);
  });
});

describe('seeking-weapons 12: FP1.86', () => {
  /** Kite comes into ox's hex bow to bow. */
  const met = (kite = {}) =>
    battle({ kite: { at: '1013', ...kite } }).after('move', { ship: 'kite', to: '1014' });
  const tubes = ['S', 'G'].map((warhead) => ({ id: warhead, type: 'plasma', warhead }));

  test.each([
    ['R', 50, 13],
    ['S', 30, 8],
    ['G', 20, 5],
  ])('plasma %s does %i, and %i to its launcher', (warhead, done, back) => {
    const then = met(armed('tube', { warhead }))
      .after(...launch('tube'))
      .when(...wait(1));
    expect([shieldsLost(then), shieldsLost(then, 'kite')]).toEqual([{ 1: done }, { 1: back }]);
  });

  test('it is a quarter of the damage after ECM', () => {
    const then = met(armed('tube', { warhead: 'R' }))
      .after('ew', { ship: 'ox', ecm: 4 })
      .after(...launch('tube'))
      .when(...wait(1, { hit: [6] }));
    expect(then.eventsOf(PlasmaFedBack)).toEqual([
      { ship: 'kite', seeker: PLASMA, shield: 1, of: 25, damage: 6 },
    ]);
  });

  test('each comes after the hits, oldest first, on the shield that was the default at the start', () => {
    const then = battle({ kite: { at: '1014', weapons: tubes, shields: [58, 58, 60, 58, 58, 58] } })
      .after(...launch('G'))
      .after(...launch('S'))
      .when(...wait(1));
    const blows = then.eventsOf(DefencesStruck);
    expect(blows.map(({ ship, damage, shields }) => [ship, damage, shields[0].shield])).toEqual([
      ['ox', 20, 1],
      ['ox', 30, 1],
      ['kite', 5, 3],
      ['kite', 8, 3],
    ]);
  });

  test.each([
    [
      'a launcher that has left',
      met()
        .after(...launch('tube'))
        .after('move', { ship: 'kite', to: '1012' }),
      30,
    ],
    ['a drone', met().after(...launch('rack')), 12],
    ['plasma from the next hex', battle({ kite: { at: '1013' } }).after(...launch('tube')), 30],
  ])('there is none for %s', (_, given, done) => {
    const then = given.when(...wait(1));
    expect([shieldsLost(then), shieldsLost(then, 'kite')]).toEqual([{ 1: done }, {}]);
  });
});
