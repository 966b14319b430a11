import { entrywise, migrateFields, VesselForm, vesselOf, WeaponForm } from 'enfilade/combat';
import { createBattle, defineFields, defineRule, loadBattle, verify } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';

const figure = z.optional(z.int());
const counts = () => entrywise(z.optional(z.record(z.string(), z.int())));
const version = (version, [plates, stores, heat], migrations) =>
  defineRule({
    ...{ id: 'homebrew', version, migrations, requires: [span], rules: () => [] },
    defines: [
      defineFields(VesselForm, { [plates]: figure, [stores]: counts() }),
      defineFields(WeaponForm, { [heat]: figure }),
    ],
  });

test('fields are converted in the setup, in set orders and in their events', () => {
  const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 1, range: [1, 2, 3], heat: 1 };
  const ship = (id) => {
    const own = { plates: 1, stores: { fuel: 1, food: 1 }, weapons: [gun] };
    return { id, side: 'blue', at: [0, 0], initiative: 5, gunnery: 9, hull: 9, ...own };
  };
  const ids = ['kept', 'set', 'cleared'];
  const rules = [version('1', ['plates', 'stores', 'heat'])];
  const old = createBattle({ rules, ships: ids.map(ship) });
  old.send('set', { ship: 'set', plates: 2, stores: { fuel: 7 } });
  old.send('set', { ship: 'set', weapon: 'gun', heat: 2 });
  old.send('set', { ship: 'cleared', plates: null, weapons: [{ ...gun, heat: 3 }] });

  const migration = migrateFields({
    from: '1',
    vessel: { plates: { to: 'coat', convert: (plates) => plates * 5 }, stores: 'hold' },
    weapon: { heat: 'glow' },
  });
  const now = { rules: [version('2', ['coat', 'hold', 'glow'], [migration])] };
  expect(verify(old.save(), now).status).toBe('verified');
  const { state } = loadBattle(old.save(), now);
  const fields = ids
    .map((id) => vesselOf(state, id))
    .map(({ coat, hold, weapons }) => [coat, hold, weapons[0].glow]);
  expect(fields).toEqual([
    [5, { fuel: 1, food: 1 }, 1],
    [10, { fuel: 7, food: 1 }, 2],
    [undefined, { fuel: 1, food: 1 }, 3],
  ]);
});

test('and in what a ship was built with, and in its repairs', () => {
  const { setup, events } = migrateFields({ from: '1', vessel: { plates: 'coat' } });
  expect(setup({ ships: [{ built: { plates: 3 } }] })).toEqual({ ships: [{ built: { coat: 3 } }] });
  expect(events.repaired({ fields: { plates: 2 } })).toEqual({ fields: { coat: 2 } });
});
