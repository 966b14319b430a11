import {
  combat,
  InternalDamage,
  MayFire,
  vesselOf,
  WeaponChanged,
  WeaponForm,
} from 'enfilade/combat';
import { defineFields, defineRule, veto, when } from 'enfilade/engine';
import * as z from 'zod';

const Jam = defineFields(WeaponForm, { jammed: z.boolean().default(false) });

/** A hit that gets 10 damage inside jams a working weapon, picked at random. */
export const jams = defineRule({
  id: 'jams',
  version: '1.0.0',
  requires: [combat],
  defines: [Jam],
  rolls: { jam: 'a die with one face for each working weapon' },
  rules: () => [
    when(InternalDamage, ({ ship, amount }, context) => {
      const { weapons } = vesselOf(context, ship);
      const working = weapons.filter((each) => !each.destroyed && !Jam.of(each).jammed);
      if (amount < 10 || !working.length) return undefined;
      const struck = working[context.dice.roll(`1d${working.length}`, 'jam') - 1];
      return (
        struck &&
        WeaponChanged({
          ship,
          weapon: struck.id,
          fields: { jammed: true },
          reason: 'a critical hit',
        })
      );
    }),
    veto(MayFire, ({ weapon }) => (Jam.of(weapon).jammed ? `${weapon.id} is jammed.` : undefined)),
  ],
});
