import { LeftOut } from 'enfilade/combat';
import { GunneryTested, PilotingTested, span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import { bringsToBear, immobileShips, isCrippled } from './index.ts';

const beam = { type: 'laser', damage: 3, range: [6, 9, 12] };
const weapons = [
  { ...beam, id: 'keel', mount: 'fixed' },
  { ...beam, id: 'top', mount: 'turret' },
  { ...beam, id: 'tube', mount: 'missile' },
  { ...beam, id: 'stub', mount: 'turret', range: [1, 2, 3] },
];
const crew = { initiative: 6, gunnery: 15, hull: 80, weapons };

const battle = (changes = {}, rules = [immobileShips]) =>
  given({
    rules,
    ships: [
      { ...crew, id: 'snipe', side: 'blue', at: [0, 0], ...changes.snipe },
      { ...crew, id: 'teal', side: 'red', at: [0, 5], ...changes.teal },
    ],
  });
const fire = (weapons) => ({ ship: 'snipe', target: 'teal', weapons });
const fired = (then) => then.eventsOf(GunneryTested).map(({ weapon }) => weapon);

describe('immobile-ships 1: an immobile ship cannot fire fixed weapons', () => {
  const stuck = battle({ snipe: { immobile: true } });
  const why = 'snipe is immobile, and cannot bring its fixed keel to bear (immobile-ships 1).';

  test('even dead ahead, and the refusal lists what can reach the target', () => {
    stuck
      .when('fire', fire(['top', 'keel']))
      .thenRefused('immobile-ships', `${why} At teal it may still fire top and tube.`);
  });

  test('the refusal offers no weapon that is spent', () => {
    stuck
      .after('fire', fire(['top', 'tube']), { gunnery: [20, 20] })
      .when('fire', fire(['keel']))
      .thenRefused('immobile-ships', `${why} At teal it may still fire nothing in this Round.`);
  });

  test('"all" leaves them out, and fires turrets and missiles', () => {
    const then = stuck.when('fire', fire('all'), { gunnery: [20, 20] });
    expect(fired(then)).toEqual(['top', 'tube']);
    expect(then.eventsOf(LeftOut)[0]).toEqual({
      ship: 'snipe',
      weapon: 'keel',
      rule: 'immobile-ships',
      reason: why,
    });
  });

  test('a ship that is mobile again fires them, even at Move 0', () => {
    const then = stuck
      .after('set', { ship: 'snipe', immobile: false })
      .when('fire', fire(['keel']), { gunnery: [20] });
    expect(fired(then)).toEqual(['keel']);
  });

  test('without the module, an immobile ship fires them', () => {
    const plain = battle({ snipe: { immobile: true } }, [span]);
    expect(fired(plain.when('fire', fire(['keel']), { gunnery: [20] }))).toEqual(['keel']);
  });

  test.each([
    ['fixed', false],
    ['turret', true],
    ['missile', true],
  ])('as a plain function, a %s mount bears: %s', (mount, bears) => {
    expect(bringsToBear({ kind: 'ship', immobile: true }, { mount })).toBe(bears);
  });
});

describe('immobile-ships 2: its pilot makes no defensive Piloting Test', () => {
  const piloted = battle({ teal: { piloting: 18 } });

  test('no roll is made, and the Gunnery TN stands', () => {
    piloted
      .after('set', { ship: 'teal', immobile: true })
      .when('fire', fire(['top']), { gunnery: [11] })
      .thenTells(
        "snipe's top, TN 15, rolls 11: a hit, 3 × 4 degrees = 12 damage.",
        'teal loses 12 hull, leaving 68.',
      );
  });

  test('a mobile target still evades an immobile firer', () => {
    const then = piloted
      .after('set', { ship: 'snipe', immobile: true })
      .when('fire', fire(['top']), { piloting: [13], gunnery: [11] });
    expect(then.eventsOf(GunneryTested)[0].tn.total).toBe(15 - 5);
  });
});

describe('immobile-ships 3: a station was never mobile, and this rule does not touch it', () => {
  const station = { kind: 'station', immobile: true, piloting: 12 };

  test('it fires fixed weapons, and makes its defensive Test', () => {
    const then = battle({ snipe: station, teal: station }).when('fire', fire(['keel']), {
      piloting: [10],
      gunnery: [20],
    });
    expect(fired(then)).toEqual(['keel']);
    expect(then.eventsOf(PilotingTested).map(({ degrees }) => degrees)).toEqual([2]);
  });

  test('as a plain function', () => {
    expect(isCrippled(station)).toBe(false);
    expect(isCrippled({ kind: 'ship', immobile: true })).toBe(true);
  });
});
