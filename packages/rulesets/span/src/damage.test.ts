import {
  DamageDealt,
  HullDamaged,
  InternalDamage,
  VesselDestroyed,
  VesselRestored,
  VesselSet,
} from 'enfilade/combat';
import { hitDamage, spanVessel } from './index.ts';
import { battle, cannon, fire, fired, tns } from './span.fixture.ts';

describe('span 4: a hit does damage × degrees, less AV', () => {
  test.each([
    [0, undefined, 4],
    [1, undefined, 4],
    [6, undefined, 24],
    [6, 18, 18],
    [0, 3, 3],
  ])('%d degrees at 4 each, with a cap of %s, do %d', (degrees, maxDamage, damage) => {
    expect(hitDamage({ damage: 4, maxDamage }, degrees)).toBe(damage);
  });

  test('the cap comes first, then armor and shields together', () => {
    const weapons = [{ ...cannon, id: 'top', maxDamage: 18 }];
    battle({ otter: { weapons }, heron: { armor: 6, shields: 4 } })
      .when(...fire(['top'], 9))
      .thenTells(
        "otter's top, TN 15, rolls 9: a hit, 4 × 6 degrees = 24, capped at 18 damage.",
        "heron's AV 10 (armor 6, +4 shields) stops 10 of 18.",
        'heron loses 8 hull, leaving 52.',
      );
  });

  test('AV comes off each hit, is not worn down, and gives no hull back', () => {
    battle({ heron: { shields: 8 } })
      .when(...fire('all', 14, 13, 12))
      .thenEventsOf(HullDamaged, { ship: 'heron', amount: 4, left: 56 });
  });

  test.each([12, 5])('12 damage destroys a hull of %d, and leaves it at 0', (hull) => {
    battle({ heron: { hull } })
      .when(...fire(['top'], 12))
      .thenEventsOf(HullDamaged, { ship: 'heron', amount: hull, left: 0 })
      .thenEventsOf(VesselDestroyed, { ship: 'heron' });
  });

  test('with 1 hull left it survives', () => {
    const { report } = battle({ heron: { hull: 13 } }).when(...fire(['top'], 12));
    expect(report.ships.heron).toMatchObject({ hull: 1, destroyed: false });
  });
});

describe('span 11: "set" is the referee\'s correction', () => {
  test('it is logged, and changes only the fields that it names', () => {
    const { battle: after } = battle({ heron: { armor: 7, move: 2 } })
      .when('set', { ship: 'heron', comms: false, at: [1.00049, 8] })
      .thenEvents(VesselSet({ ship: 'heron', fields: { at: [1, 8], comms: false } }));
    const { at, comms, armor, move } = spanVessel(after.state, 'heron');
    expect({ at, comms, armor, move }).toEqual({ at: [1, 8], comms: false, armor: 7, move: 2 });
  });

  test('the rules go by the new value at once', () => {
    const moved = battle().after('set', { ship: 'heron', at: [0, 12] });
    expect(tns(moved.when(...fire(['top'], 20)))).toEqual([11]);
  });

  test('it replaces whole fields', () => {
    const rearmed = battle().after('set', { ship: 'otter', weapons: [{ ...cannon, id: 'new' }] });
    expect(fired(rearmed.when(...fire('all', 20)))).toEqual(['new']);
  });

  test('it works on a destroyed vessel, which only hull brings back', () => {
    const lost = battle({ heron: { hull: 0 } });
    const { report } = lost.when('set', { ship: 'heron', at: [2, 2] });
    expect(report.ships.heron).toMatchObject({ at: [2, 2], destroyed: true });
    lost.when('set', { ship: 'heron', hull: 3 }).thenEventsOf(VesselRestored, { ship: 'heron' });
  });

  test('a hull set to 0 is destroyed', () => {
    battle()
      .when('set', { ship: 'heron', hull: 0 })
      .thenEventsOf(VesselDestroyed, { ship: 'heron' });
  });

  test('a value that no ship file could hold is invalid', () => {
    battle()
      .when('set', { ship: 'heron', hull: -1 })
      .thenInvalid('set.hull: This is -1, and must be at least 0.');
  });
});

describe('span 12: "damage" takes the amount straight off the hull', () => {
  const damage = (amount) => ['damage', { ship: 'heron', amount }];

  test('past any AV', () => {
    battle({ heron: { armor: 20, shields: 20 } })
      .when(...damage(7))
      .thenEvents(
        DamageDealt({ ship: 'heron', amount: 7 }),
        HullDamaged({ ship: 'heron', amount: 7, left: 53 }),
        InternalDamage({ ship: 'heron', amount: 7 }),
      );
  });

  test('more than there is destroys the vessel', () => {
    battle()
      .when(...damage(99))
      .thenTells('heron loses 60 hull, leaving 0.', 'heron is destroyed.');
  });

  test('none does nothing', () => {
    battle()
      .when(...damage(0))
      .thenEventsOf(HullDamaged);
  });

  test('on a destroyed vessel it is moot', () => {
    battle()
      .after(...damage(60))
      .when(...damage(1))
      .thenMoot('heron is destroyed.');
  });
});
