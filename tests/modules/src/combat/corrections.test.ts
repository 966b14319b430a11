import { defineFields, defineOrder, defineRule, handle, optional } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import * as z from 'zod/mini';
import { entrywise, VesselForm, Vessels, VesselSet, WeaponChanged } from 'enfilade/combat';

const gun = {
  id: 'gun',
  type: 'laser',
  mount: 'turret',
  damage: 2,
  maxDamage: 6,
  range: [1, 2, 3],
};
const tern = {
  ...{ id: 'tern', side: 'blue', at: [0, 0], initiative: 5, gunnery: 9, piloting: 9, hull: 9 },
  ...{ weapons: [gun], stores: { fuel: 4, food: 2 }, flags: { bow: 1, stern: 1 } },
};
const counts = z.record(z.string(), z.int());
const Stores = defineFields(
  VesselForm,
  { stores: entrywise(optional(counts)), flags: optional(counts) },
  ({ stores }) =>
    stores?.fuel < stores?.food ? { field: 'stores', message: 'Too heavy.' } : undefined,
);
const Meddle = defineOrder('meddle', { schema: z.object({}) });
const battle = (event) => {
  const homebrew = defineRule({
    ...{ id: 'homebrew', version: '1', requires: [span], defines: [Stores, Meddle] },
    rules: () => [handle(Meddle, () => event)],
  });
  return given({ rules: [homebrew], ships: [tern] });
};
const set = (fields) => ['set', { ship: 'tern', ...fields }];
const after = (fields) =>
  battle()
    .when(...set(fields))
    .battle.state.read(Vessels)[0];

describe('set', () => {
  test('changes only the entries named of an entrywise field, and any other field whole', () => {
    const { stores, flags } = after({ stores: { fuel: 3 }, flags: { bow: 2 } });
    expect([stores, flags]).toEqual([{ fuel: 3, food: 2 }, { bow: 2 }]);
  });

  test('clears an optional field with null', () => {
    expect(after({ piloting: null })).not.toHaveProperty('piloting');
    battle()
      .when(...set({ piloting: null, stores: { fuel: 3 } }))
      .thenTells('tern now has fuel 3 and no piloting.');
  });

  test("with weapon, changes that weapon's fields", () => {
    const { maxDamage, ...uncapped } = gun;
    expect(after({ weapon: 'gun', damage: 5, maxDamage: null }).weapons).toEqual([
      { ...uncapped, damage: 5, destroyed: false },
    ]);
  });

  test('destroys a weapon and brings it back, and leaves its ship as it is', () => {
    const lost = after({ weapon: 'gun', destroyed: true });
    expect([lost.destroyed, lost.weapons[0].destroyed]).toEqual([false, true]);
    const { report } = battle()
      .after(...set({ weapon: 'gun', destroyed: true }))
      .when(...set({ weapon: 'gun', destroyed: false }));
    expect(report.ships.tern.weapons.gun.destroyed).toBe(false);
  });

  test.each([
    [{ hull: null }, 'set.hull: This is empty, and must be a number.'],
    [{ stores: { fuel: 1 } }, 'set.stores: Too heavy.'],
    [
      { weapon: 'gun', range: [3, 2, 1] },
      'set.range: These must not fall. Give them as [short, medium, long].',
    ],
    [{ weapon: 'gnu', damage: 1 }, 'set.weapon: tern has no weapon "gnu". Did you mean "gun"?'],
    [
      { damage: 1 },
      'set.damage: This is a field of a weapon. Name the weapon too, as in "weapon: ID".',
    ],
    [
      { weapon: 'gun', hull: 1 },
      'set.hull: This is a field of the ship, not of a weapon. Give it in a "set" without "weapon".',
    ],
  ])('refuses %j', (fields, message) => {
    battle()
      .when(...set(fields))
      .thenInvalid(message);
  });
});

test.each([
  [VesselSet({ ship: 'tern', fields: { hull: -1 } }), 'hull: This is -1, and must be at least 0.'],
  [VesselSet({ ship: 'tern', fields: { armour: 1 } }), 'Did you mean "armor"?'],
  [VesselSet({ ship: 'tern', fields: {}, cleared: ['hull'] }), 'hull: This is missing.'],
  [VesselSet({ ship: 'tern', fields: { id: 'skua' } }), 'tern'],
  [WeaponChanged({ ship: 'tern', weapon: 'gun', fields: { damage: 'x' } }), 'damage: This is "x"'],
])("a plugin's %j is checked too", (event, words) => {
  expect(battle(event).when('meddle').outcome).toMatchObject({
    status: 'fault',
    rule: 'homebrew',
    message: expect.stringContaining(words),
  });
});
