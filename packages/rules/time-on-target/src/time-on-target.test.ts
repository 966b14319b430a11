import { AttackDeclared, HullDamaged, InternalDamage } from 'enfilade/combat';
import { CountTaken, GunneryTested, span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import * as fc from 'fast-check';
import { avShares, SalvoLanded, timeOnTarget } from './index.ts';

const gun = { type: 'laser', mount: 'turret', damage: 5, range: [20, 30, 40] } as const;
const weapons = [
  { ...gun, id: 'fore' },
  { ...gun, id: 'aft' },
];
const blue = { side: 'blue', gunnery: 18, hull: 50, weapons };
const ash = { ...blue, id: 'ash', at: [0, 0], initiative: 10 } as const;
const birch = { ...blue, id: 'birch', at: [2, 0], initiative: 7 } as const;
const cedar = { ...blue, id: 'cedar', at: [4, 0], initiative: 3 } as const;
const rock = { ...blue, id: 'rock', side: 'red', at: [2, 4], initiative: 5, hull: 100 } as const;

const battle = (changes = {}, options = {}) =>
  given({
    rules: [timeOnTarget.with(options)],
    ships: [ash, birch, cedar, { ...rock, armor: 20 }].map((ship) => ({
      ...ship,
      ...changes[ship.id],
    })),
  });
const salvo = (weapon, ...ships) => ({
  target: 'rock',
  attacks: ships.map((ship) => ({ ship, weapons: [weapon] })),
});
const trio = salvo('fore', 'ash', 'birch', 'cedar');
const pair = { target: 'rock', attacks: [{ ship: 'ash', weapons: 'all' }] } as const;

describe('time-on-target 1: a salvo has two or more weapons on one target', () => {
  test('one vessel can make it alone', () => {
    const { report } = battle().when('salvo', pair, { gunnery: [9, 8] });
    expect(report.ships.rock.hull).toBe(100 - (15 + 20 - 20));
  });

  test('one weapon is too few', () => {
    battle()
      .when('salvo', salvo('fore', 'ash'))
      .thenRefused(
        'time-on-target',
        'A salvo needs two or more weapons that can fire (time-on-target 1). Add one, or use fire.',
      );
  });

  test('each must be able to fire as usual, and the ruleset is named first', () => {
    battle({ birch: { at: [2, 45], comms: false } })
      .when('salvo', trio)
      .thenRefused('span', "rock is 41 Spans away, and birch's fore reaches 40 (span 2).");
  });

  test('a weapon named twice is still one weapon', () => {
    battle()
      .when('salvo', salvo('fore', 'ash', 'ash'))
      .thenRefused('span', "ash's fore fires once a Round (span 6). It is ready again next Round.");
  });

  test('a destroyed ship is left out', () => {
    battle()
      .after('damage', { ship: 'birch', amount: 50 })
      .when('salvo', trio, { gunnery: [9, 9] })
      .thenEventsOf(HullDamaged, { ship: 'rock', amount: 10, left: 90 });
  });

  test('with too few left the order is moot', () => {
    battle()
      .after('damage', { ship: 'birch', amount: 50 })
      .when('salvo', salvo('fore', 'ash', 'birch'))
      .thenMoot('birch is destroyed.');
  });
});

describe('time-on-target 2: every Test takes TN−6, and all are rolled before any damage', () => {
  test('the events come in that order', () => {
    const tn = {
      point: 'gunnery-tn',
      basis: 'gunnery',
      base: 18,
      modifiers: [{ rule: 'time-on-target', amount: -6, reason: 'salvo', clause: '2' }],
      total: 12,
    };
    const tested = (weapon, roll, degrees, base) =>
      GunneryTested({
        ship: 'ash',
        weapon,
        target: 'rock',
        tn,
        roll,
        degrees,
        hit: {
          each: 5,
          damage: { point: 'hit-damage', basis: 'weapon', base, modifiers: [], total: base },
        },
      });
    const inside = (weapon, amount) =>
      InternalDamage({ ship: 'rock', amount, volley: 'order', source: { ship: 'ash', weapon } });

    battle()
      .when('salvo', pair, { gunnery: [10, 6] })
      .thenEvents(
        CountTaken({ ship: 'ash', count: 10 }),
        AttackDeclared({ order: 'salvo', ship: 'ash', target: 'rock', weapons: ['fore', 'aft'] }),
        tested('fore', 10, 2, 10),
        tested('aft', 6, 6, 30),
        SalvoLanded({
          target: 'rock',
          total: 40,
          av: { point: 'armor-value', basis: 'armor', base: 20, modifiers: [], total: 20 },
          stopped: 20,
          attacks: [
            { ship: 'ash', weapon: 'fore', damage: 10, share: 5, reduced: 5 },
            { ship: 'ash', weapon: 'aft', damage: 30, share: 15, reduced: 15 },
          ],
        }),
        HullDamaged({ ship: 'rock', amount: 20, left: 80 }),
        inside('fore', 5),
        inside('aft', 15),
      );
  });

  test('the defender makes a Test against each attack', () => {
    const rolls = { piloting: [8, 20], gunnery: [9, 9] };
    const then = battle({ rock: { piloting: 10 } }).when('salvo', pair, rolls);
    expect(then.eventsOf(GunneryTested).map(({ tn }) => tn.total)).toEqual([10, 12]);
  });

  test('the option "penalty" changes the six', () => {
    const then = battle({}, { penalty: 4 }).when('salvo', pair, { gunnery: [9, 9] });
    expect(then.eventsOf(GunneryTested).map(({ tn }) => tn.total)).toEqual([14, 14]);
  });

  test('ordinary fire takes no penalty', () => {
    const fire = { ship: 'ash', target: 'rock', weapons: ['fore'] };
    const then = battle().when('fire', fire, { gunnery: [18] });
    expect(then.eventsOf(GunneryTested)[0].tn.total).toBe(18);
  });
});

describe('time-on-target 3: if all succeed, AV comes off the total once', () => {
  test('three hits that armor would stop get through together', () => {
    battle({ rock: { armor: 15, shields: 5 } })
      .when('salvo', trio, { gunnery: [10, 9, 8] })
      .thenTells(
        "ash's fore, TN 12 (gunnery 18, −6 salvo), rolls 10: a hit, 5 × 2 degrees = 10 damage.",
        "birch's fore, TN 12 (gunnery 18, −6 salvo), rolls 9: a hit, 5 × 3 degrees = 15 damage.",
        "cedar's fore, TN 12 (gunnery 18, −6 salvo), rolls 8: a hit, 5 × 4 degrees = 20 damage.",
        "The salvo lands as one: 10 + 15 + 20 = 45. rock's AV 20 (armor 15, +5 shields) stops 20 of 45.",
        'rock loses 25 hull, leaving 75.',
      );
  });

  test('a total under the AV does nothing', () => {
    battle()
      .when('salvo', pair, { gunnery: [12, 11] })
      .thenEventsOf(HullDamaged);
  });
});

describe('time-on-target 4: if any fails, each attack resolves as a normal one', () => {
  test('the rolls stand at TN−6, each against the full AV', () => {
    battle()
      .when('salvo', trio, { gunnery: [6, 13, 7] })
      .thenEventsOf(
        HullDamaged,
        { ship: 'rock', amount: 10, left: 90 },
        { ship: 'rock', amount: 5, left: 85 },
      );
  });

  test('"drop-penalty" judges the same rolls again without the −6', () => {
    battle({}, { onFailure: 'drop-penalty' })
      .when('salvo', trio, { gunnery: [12, 13, 19] })
      .thenEventsOf(
        HullDamaged,
        { ship: 'rock', amount: 10, left: 90 },
        { ship: 'rock', amount: 5, left: 85 },
      );
  });

  test('"drop-penalty" leaves a successful salvo alone', () => {
    battle({}, { onFailure: 'drop-penalty' })
      .when('salvo', pair, { gunnery: [9, 9] })
      .thenEventsOf(HullDamaged, { ship: 'rock', amount: 10, left: 90 });
  });

  test('a target is destroyed once, and every weapon that rolled is spent', () => {
    battle({ rock: { hull: 5 } })
      .after('salvo', trio, { gunnery: [2, 2, 24] })
      .when('fire', { ship: 'birch', target: 'ash', weapons: ['fore'] })
      .thenRefused(
        'span',
        "birch's fore fires once a Round (span 6). It is ready again next Round.",
      );
  });
});

describe('time-on-target 5: all must have comms, and every pair be less than 12 Spans apart', () => {
  test('a vessel without comms cannot join', () => {
    battle({ birch: { comms: false } })
      .when('salvo', trio)
      .thenRefused(
        'time-on-target',
        "birch has no comms, so it cannot join other vessels' salvo (time-on-target 5). Leave it out.",
      );
  });

  test('a lone vessel needs none', () => {
    const then = battle({ ash: { comms: false } }).when('salvo', pair, { gunnery: [9, 9] });
    expect(then.report.ships.rock.hull).toBe(90);
  });

  test('exactly 12 between the outer two is too far', () => {
    battle({ ash: { at: [-3.2, -9.6] }, birch: { at: [0, -5] } })
      .when('salvo', trio)
      .thenRefused(
        'time-on-target',
        'ash and cedar are 12 Spans apart, and must be less than 12 (time-on-target 5). Leave one out.',
      );
  });

  test.each([
    [{ ash: { at: [-7.999, 0] } }, {}],
    [{ ash: { at: [-10, 0] } }, { maxSeparation: 15 }],
  ])('%j is near enough with the options %j', (changes, options) => {
    const then = battle(changes, options).when('salvo', trio, { gunnery: [10, 10, 10] });
    expect(then.report.ships.rock.hull).toBe(90);
  });
});

describe('time-on-target 6: the salvo acts at the lowest Rating', () => {
  const misses = { gunnery: [20, 20, 20] };
  const shot = (ship, target) => ({ ship, target, weapons: ['aft'] });

  test("nobody's Rating changes", () => {
    const { ships } = battle()
      .after('fire', shot('rock', 'ash'), { gunnery: [20] })
      .when('salvo', trio, misses)
      .thenEventsOf(
        CountTaken,
        { ship: 'ash', count: 3 },
        { ship: 'birch', count: 3 },
        { ship: 'cedar', count: 3 },
      ).report;
    expect([ships.ash, ships.birch, ships.cedar].map((ship) => ship.initiative)).toEqual([
      10, 7, 3,
    ]);
  });

  test('a vessel that attacked at a higher count did not wait', () => {
    battle()
      .after('fire', shot('ash', 'rock'), { gunnery: [20] })
      .when('salvo', trio)
      .thenRefused(
        'time-on-target',
        'ash attacked at count 10, so it did not wait for this salvo at count 3 (time-on-target 6). Leave it out.',
      );
  });

  test('a salvo whose count has passed is refused by the ruleset', () => {
    battle()
      .after('fire', shot('rock', 'ash'), { gunnery: [20] })
      .when('salvo', salvo('fore', 'ash', 'birch'))
      .thenRefused(
        'span',
        'birch would act at count 7, but the Round is down to 5. It can defer to 5 or lower, or wait for the next Round (span 7).',
      );
  });

  test("those that joined act at the salvo's count, in other salvos too", () => {
    battle()
      .after('salvo', salvo('fore', 'ash', 'cedar'), { gunnery: [20, 20] })
      .when('salvo', salvo('aft', 'ash', 'birch'), { gunnery: [20, 20] })
      .thenEventsOf(CountTaken, { ship: 'birch', count: 3 });
  });

  test('in the next Round each acts at its own Rating again', () => {
    battle()
      .after('salvo', trio, misses)
      .after('end-round')
      .when('fire', shot('ash', 'rock'), { gunnery: [20] })
      .thenEventsOf(CountTaken, { ship: 'ash', count: 10 });
  });
});

describe('time-on-target 7: each attack is reduced by its proportional share of AV', () => {
  test.each([
    [[10, 30], 20, [5, 15]],
    [[8, 2, 4], 8, [5, 1, 2]],
    [[5, 5, 5], 10, [4, 3, 3]],
    [[1, 9, 1], 6, [1, 5, 0]],
    [[3, 4], 20, [3, 4]],
    [[3, 4], 0, [0, 0]],
    [[0, 0], 5, [0, 0]],
  ])('%j share AV %d as %j', (damages, av, shares) => {
    expect(avShares(damages, av)).toEqual(shares);
  });

  test('shares add up to what AV stopped, and each is within a point of its proportion', () => {
    const damages = fc.array(fc.nat(200), { minLength: 2, maxLength: 12 });
    fc.assert(
      fc.property(damages, fc.nat(600), (each, av) => {
        const total = each.reduce((a, b) => a + b);
        const stopped = Math.min(av, total);
        const shares = avShares(each, av);
        expect(shares.reduce((a, b) => a + b)).toBe(stopped);
        shares.forEach((share, at) =>
          expect(Math.abs(share - (each[at] * stopped) / (total || 1))).toBeLessThan(1),
        );
      }),
      { seed: 7 },
    );
  });
});

test('span does not know of the salvo', () => {
  const then = given({ rules: [span], ships: [ash, rock] }).when('salvo' as never, pair as never);
  expect(then.outcome.status).toBe('invalid');
});
