import { energy } from 'enfilade/rules/energy';
import { reservePower } from './index.ts';
import { armed, atOx, battle, kite, shipsIn, systems } from './reserve-power.fixture.ts';

const cold = (own) => battle(own, { rules: [energy.with({ status: 'cold' }), reservePower] });
const kiteAfter = ({ battle }) => shipsIn(battle).kite;

describe('4: reserve', () => {
  test.each([
    ['gun', {}, 2, 8],
    ['torp', {}, 4, 16],
    ['torp', { torp: { overload: 1.5 } }, 2.5, 16],
  ])('overloads %s, armed as %j, for %d, and it does %i', (weapon, arm, cost, damage) => {
    const then = battle()
      .after('allocate', kite({ arm }))
      .after('advance', { impulses: 9 })
      .after('reserve', kite({ overload: [weapon] }))
      .after('fire', atOx([weapon]))
      .when('advance', {}, { hit: [1] });
    expect(kiteAfter(then).batteries).toBe(6 - cost);
    expect(shipsIn(then.battle).ox.shields[0]).toBe(20 - damage);
  });

  test('charges the capacitor', () => {
    const then = cold()
      .after('allocate', kite({ phasers: 0 }))
      .when('reserve', kite({ phasers: 1.5 }));
    expect(kiteAfter(then)).toMatchObject({ capacitor: 1.5, batteries: 4.5 });
  });

  test('loads as if so allocated: a photon is held overloaded, and a disruptor is not', () => {
    const then = battle()
      .after('reserve', kite({ overload: ['torp', 'gun'] }))
      .after('advance', { impulses: 32 })
      .after('fire', atOx(['torp', 'gun']))
      .when('advance', {}, { hit: [1, 1] });
    expect(shipsIn(then.battle).ox.shields[0]).toBe(20 - 16 - 4);
  });

  test('on impulse 1 brings on the defaults first', () => {
    const overloaded = () => battle().after('reserve', kite({ overload: ['gun'] }));
    expect(overloaded().when('allocate', kite()).outcome).toMatchObject({
      status: 'refused',
      rule: 'energy',
    });
    // Had the defaults come after, they would have filled the batteries again.
    expect(kiteAfter(overloaded().when('advance', {})).batteries).toBe(4);
  });
});

describe('4: reserve is refused', () => {
  test.each([{}, { overload: [] }, { phasers: 0 }])('for %j, which names nothing', (fields) => {
    battle()
      .when('reserve', kite(fields))
      .thenRefused(
        'reserve-power',
        `kite's "reserve" names nothing (reserve-power 4). Give weapons to "overload", or "phasers" above 0.`,
      );
  });

  test('for a weapon named twice', () => {
    battle()
      .when('reserve', kite({ overload: ['gun', 'gun'] }))
      .thenRefused(
        'reserve-power',
        `kite's "reserve" names gun twice (reserve-power 4). Name each weapon once.`,
      );
  });

  test('past the charge, with the sum', () => {
    battle({ systems: { ...systems, battery: 5 } })
      .when('reserve', kite({ overload: ['torp', 'gun'] }))
      .thenRefused(
        'reserve-power',
        "kite needs 6 for torp's overload and gun's overload, and has 5 in its batteries. Spend less, or provide for it at the next allocation.",
      );
  });

  const refused = (words) => ({
    status: 'refused',
    rule: 'reserve-power',
    message: expect.stringContaining(words),
  });

  test('past the room in the capacitor', () => {
    const { outcome } = battle().when('reserve', kite({ phasers: 0.5 }));
    expect(outcome).toMatchObject(refused('holds 2 and has 2, so 0.5 more will not fit'));
  });

  test('for a ship that cannot pay its upkeep', () => {
    const weak = cold({ systems: { impulse: 3, battery: 6 } });
    expect(weak.when('reserve', kite({ phasers: 1 })).outcome).toMatchObject(
      refused('its boxes give 3, and its upkeep is 4'),
    );
  });

  const loaded = (torp) => battle().after('allocate', kite({ arm: { torp } }));
  const ordered = () => battle().after('fire', atOx(['torp']));

  test.each(
    [
      ['takes no overload', () => battle(armed({ torp: 'hellbore' }))],
      ['is destroyed', () => battle().after('set', kite({ weapon: 'torp', destroyed: true }))],
      ['is not armed: it has fired', () => ordered().after('advance', {}, { hit: [6] })],
      ['is not armed yet', cold],
      ['is armed as proximity', () => loaded('proximity')],
      ['is armed as overload', () => loaded('overload')],
      ['has been ordered to fire', ordered],
    ].map(([why, start]) => ({ why, start })),
  )('for a weapon that $why', ({ why, start }) => {
    const { outcome } = start().when('reserve', kite({ overload: ['torp'] }));
    expect(outcome).toMatchObject(refused(`kite's torp ${why}`));
  });
});

test('a weapon that the ship does not have is a mistake', () => {
  expect(battle().when('reserve', kite({ overload: ['gnu'] })).outcome.status).toBe('invalid');
});
