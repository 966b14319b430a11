import { HullDamaged } from 'enfilade/combat';
import { defineRule, explain, modify } from 'enfilade/engine';
import { given } from 'enfilade/testing';
import * as fc from 'fast-check';
import { battle, fieldsAfter, fire, place, vessel, wreck } from './debris.fixture.ts';
import {
  collisionDamage,
  collisionSpeed,
  debris,
  DebrisDamage,
  DebrisEntered,
  enters,
} from './index.ts';

const hawk = (fields) => vessel('hawk', [0, 0], { move: 4, ...fields });
const lost = (then) => 50 - then.report.ships.hawk.hull;
const flight = (ship, at, field, options) =>
  battle([hawk(ship)], options)
    .after(...place('ice', at, field))
    .when('end-round');
const met = (then) => then.eventsOf(DebrisEntered).map(({ ship, field }) => `${ship} ${field.id}`);

describe('debris 4: a ship that flies into a field suffers twice its Move', () => {
  test('whatever its AV', () => {
    flight({ armor: 5, shields: 9 }, [0, 2]).thenTells(
      'hawk moves to (0, 4).',
      'hawk meets ice: Move 4 × 2 = 8 damage.',
      'hawk loses 8 hull, leaving 42.',
    );
  });

  test('the options "damageFactor" and "armorApplies" change that', () => {
    const options = { damageFactor: 3, armorApplies: true };
    expect(lost(flight({ armor: 3, shields: 2 }, [0, 2], {}, options))).toBe(4 * 3 - 5);
  });

  test('it goes by the Move that its helm has just set', () => {
    const then = battle([hawk()])
      .after(...place('ice', [2, 0]))
      .after('helm', { ship: 'hawk', heading: 90, move: 7 })
      .when('end-round');
    expect(lost(then)).toBe(14);
  });

  test.each([
    ['ship', 8],
    ['wreck', 6],
    ['relative', 10],
  ])('under "speed: %s"', (speed, damage) => {
    expect(lost(flight({}, [-1.5, 2], { heading: 90, move: 3 }, { speed }))).toBe(damage);
  });

  test.each([
    [{ heading: 0, move: 4 }, { heading: 180, move: 3 }, 7],
    [{ heading: 33, move: 4 }, { heading: 33, move: 4 }, 0],
    [{ heading: 0, move: 1 }, { heading: 90, move: 1 }, 1],
    [{ heading: 0, move: 2 }, { heading: 270, move: 2 }, 3],
    [{ heading: 10, move: 2.5 }, { heading: 70, move: 2.5 }, 3],
  ])('%j and %j differ by %d, to the nearest whole number', (ship, field, speed) => {
    expect(collisionSpeed(ship, field, 'relative')).toBe(speed);
  });

  test('damage from a fractional Move is rounded to the nearest, a half upwards', () => {
    expect([2.5, 1.2, 1.25].map((move) => collisionDamage(move))).toEqual([5, 2, 3]);
    expect(collisionDamage(0.145, 100)).toBe(15);
    flight({ move: 1.3 }, [0, 1]).thenTells(
      'hawk moves to (0, 1.3).',
      'hawk meets ice: Move 1.3 × 2 rounds to 3 damage.',
      'hawk loses 3 hull, leaving 47.',
    );
  });

  test.each([
    ['grazing the edge', [0.5, 2], {}, 8],
    ['passing a thousandth outside it', [0.501, 2], {}, 0],
    ['stopping on the edge', [0, 4.5], {}, 8],
    ['stopping a thousandth short', [0, 4.501], {}, 0],
    ['meeting where neither starts or ends', [5, 2], { heading: 270, move: 10 }, 8],
    ['crossing its track too late', [-0.6, 3.5], { heading: 90, move: 8 }, 0],
    ['following at the same speed', [0, 1], { move: 4 }, 0],
    ['being overtaken', [0, -2], { move: 9 }, 8],
    ['leaving from inside', [0, 0.2], {}, 0],
    ['starting on the edge, and crossing', [0, 0.5], {}, 0],
  ])('closest approach counts, and only entering hurts: %s', (_, at, field, damage) => {
    expect(lost(flight({}, at, field))).toBe(damage);
  });

  test('a wreck moves at the same time as the ships', () => {
    const then = battle([hawk(), vessel('tramp', [5, 2], { heading: 270, move: 10, hull: 0 })]);
    expect(lost(then.when('end-round'))).toBe(8);
  });

  test('ships are hurt as listed, each by the oldest field first', () => {
    const then = battle([vessel('tramp', [0, 2]), vessel('kite', [0, -1], { move: 6 }), hawk()])
      .after(...place('far', [0, 3]))
      .after(...wreck('tramp'))
      .after(...place('near', [0, 1]))
      .when('end-round');
    expect(met(then)).toEqual(
      ['kite', 'hawk'].flatMap((ship) => ['far', 'tramp', 'near'].map((id) => `${ship} ${id}`)),
    );
    expect(lost(then)).toBe(24);
  });

  test.each([
    [{ kind: 'station' }, 'wreck', 0],
    [{ immobile: true }, 'ship', 0],
    [{ immobile: true }, 'wreck', 12],
    [{ immobile: true }, 'relative', 12],
  ])('a field sweeps over %j under "speed: %s" for %d', (ship, speed, damage) => {
    expect(lost(flight(ship, [0, -3], { move: 6 }, { speed }))).toBe(damage);
  });

  test('explain leads from the lost hull back to the shot that made the wreck', () => {
    const then = battle([hawk(), vessel('tramp', [0, 3], { hull: 10 })])
      .after(...fire('hawk', 'tramp', 9))
      .when('end-round');
    const chain = explain(then.battle, then.events.find(HullDamaged.is).n);
    expect(chain.map(({ event }) => event.type)).toEqual([
      'attack-declared',
      'gunnery-tested',
      'hit-landed',
      'hull-damaged',
      'vessel-destroyed',
      'wreck-left',
      'vessels-moved',
      'debris-entered',
      'damage-dealt',
      'hull-damaged',
    ]);
  });

  test('another rule can modify the damage', () => {
    const plough = defineRule({
      ...{ id: 'plough', version: '1.0.0', requires: [debris] },
      rules: () => [modify(DebrisDamage, () => ({ amount: -20, reason: 'plough' }))],
    });
    given({ rules: [plough], ships: [hawk()] })
      .after(...place('ice', [0, 2]))
      .when('end-round')
      .thenTells(
        'hawk moves to (0, 4).',
        'hawk meets ice: Move 4 × 2 = 8, making 0 (collision 8, −20 plough) damage.',
      );
  });

  test('"enters" agrees with following both through the move in small steps', () => {
    const coordinate = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
    const point = fc.tuple(coordinate, coordinate);
    const leg = fc.record({ from: point, to: point });
    fc.assert(
      fc.property(leg, leg, (ship, field) => {
        const along = ({ from, to }, axis, t) => from[axis] + (to[axis] - from[axis]) * t;
        const gaps = Array.from({ length: 1001 }, (_, step) =>
          Math.hypot(
            ...[0, 1].map((x) => along(ship, x, step / 1e3) - along(field, x, step / 1e3)),
          ),
        );
        const [first, least] = [gaps[0], Math.min(...gaps)];
        fc.pre(Math.abs(least - 1.5) > 0.02 && Math.abs(first - 1.5) > 0.02);
        expect(enters(ship, field, 1.5)).toBe(first > 1.5 && least < 1.5);
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe('debris 5: a ship destroyed by debris finishes its move, and is a field from then on', () => {
  const kite = vessel('kite', [2, 6], { heading: 180, move: 2 });
  const doomed = battle([
    hawk({ hull: 5 }),
    vessel('dove', [3, 3], { heading: 270, move: 4 }),
    kite,
  ])
    .after(...place('ice', [0, 1]))
    .after(...place('dust', [0, 2]));

  test('later fields do no more to it, and it is in the way of nobody in that move', () => {
    const then = doomed.when('end-round');
    expect(met(then)).toEqual(['hawk ice']);
    expect(fieldsAfter(then).at(-1)).toEqual({ id: 'hawk', at: [0, 4], move: 4, radius: 0.5 });
  });

  test('in the next move it hurts like any wreck', () => {
    const then = doomed
      .after('end-round')
      .after('set', { ship: 'kite', at: [2, 6], heading: 270, move: 4 })
      .when('end-round');
    expect(met(then)).toEqual(['kite hawk']);
  });
});
