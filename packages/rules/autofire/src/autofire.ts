import { keyword, WeaponReport } from 'enfilade/combat';
import {
  answer,
  defaulted,
  defineRule,
  described,
  listOf,
  modify,
  veto,
  whole,
} from 'enfilade/engine';
import { GunneryTn, MayAttack, ShotCount, showWeapons, span } from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import { candidates } from './candidates.ts';
import { bumpClass } from './pricing.ts';
import { refitting } from './refit.ts';
import {
  BumpFields,
  BurstFields,
  CapacityFields,
  isBumped,
  Refit,
  WeaponBumped,
} from './tokens.ts';

const types = defaulted(listOf(keyword, 0, 1000), []);

const options = z
  .strictObject({
    standard: described(types, 'More weapon types that a bump raises by 50%.'),
    heavy: described(types, 'More weapon types that a bump raises by 75%.'),
    shots: defaulted(whole(1, 20), 2, 'How many times a weapon fires in a burst.'),
    penalty: defaulted(whole(0, 100), 2, 'What each of them takes off its TN.'),
  })
  .check(
    z.superRefine((added, { addIssue }) => {
      for (const list of ['standard', 'heavy'] as const) {
        for (const [at, type] of added[list].entries()) {
          const found = bumpClass(type, added);
          if (found === list) continue;
          const why =
            found === 'barred'
              ? `No ${type} can have autofire (autofire 3).`
              : `"${type}" is a ${found} weapon already.`;
          addIssue({ code: 'custom', path: [list, at], message: `${why} Take it off this list.` });
        }
      }
    }),
  );

const isBurst = (attack: object): boolean => BurstFields.of(attack).burst === true;

/** A technology bump that lets a weapon fire bursts, for more Tons, Cost and Power. */
export const autofire = defineRule({
  id: 'autofire',
  version: '1.0.0',
  since: '0.1.0',
  marksUnits: true,
  about: 'A bump that lets a weapon fire bursts, for more Tons, Cost and Power.',
  requires: [span],
  options,
  defines: [BumpFields, CapacityFields, BurstFields, Refit, WeaponBumped],

  rules: ({ shots, penalty, ...added }) => [
    ...refitting(added),
    ...candidates,

    veto(MayAttack, ({ attack, firer }) => {
      if (!isBurst(attack)) return undefined;
      const plain = firer.weapons.filter((w) => attack.weapons.includes(w.id) && !isBumped(w));
      if (!plain.length) return undefined;
      const bumped = firer.weapons.filter((weapon) => isBumped(weapon) && !weapon.destroyed);
      const wayOut = bumped.length
        ? `Its bumped weapons are: ${showWeapons(bumped.map(({ id }) => id))}`
        : 'It has no bumped weapon: refit one, or fire without "burst"';
      return `${firer.id} cannot fire a burst from ${showWeapons(plain.map(({ id }) => id))} without the autofire bump (autofire 6). ${wayOut}.`;
    }),

    modify(ShotCount, ({ attack }) =>
      isBurst(attack) ? { amount: shots - 1, reason: 'burst', clause: '6' } : undefined,
    ),
    modify(GunneryTn, ({ attack }) =>
      isBurst(attack) ? { amount: -penalty, reason: 'burst', clause: '6' } : undefined,
    ),

    answer(WeaponReport, (weapon) => (isBumped(weapon) ? { autofire: true } : undefined)),
  ],
});
