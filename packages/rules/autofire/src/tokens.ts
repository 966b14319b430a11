import { AttackForm, listed, shipName, VesselForm, WeaponForm, weaponName } from 'enfilade/combat';
import { defineEvent, defineFields, defineOrder, optional } from 'enfilade/engine';
import * as z from 'zod/mini';
import { FIGURES } from './pricing.ts';

const figure = optional(z.number().check(z.gte(0)));
const figures = z.object({ tons: figure, cost: figure, power: figure });

/** The field `autofire` of a weapon. */
export const BumpFields = defineFields(WeaponForm, {
  autofire: optional(z.boolean(), 'It is bumped already, and its figures include that.'),
});

/** Whether a weapon has the autofire bump. */
export const isBumped = (weapon: object): boolean => BumpFields.of(weapon).autofire === true;

/** The field `capacity` of a vessel. */
export const CapacityFields = defineFields(VesselForm, {
  capacity: optional(
    z.strictObject({ tons: figure, power: figure }),
    "The most that a refit may bring its weapons' Tons and Power to.",
  ),
});

/** The field `burst` of an attack. */
export const BurstFields = defineFields(AttackForm, {
  burst: optional(z.boolean(), 'Each weapon fires several shots. All must be bumped.'),
});

/** The order `refit`. */
export const Refit = defineOrder('refit', {
  about: 'The referee gives one weapon the autofire bump, which raises its Tons, Cost and Power.',
  schema: z.strictObject({ ship: shipName, weapon: weaponName, bump: z.literal('autofire') }),
  tell: ({ ship, weapon }) => `${ship} refits its ${weapon}.`,
});

/** A refit, with the figures before and after. */
export const WeaponBumped = defineEvent('weapon-bumped', {
  about: 'A weapon gains autofire, at a price.',
  schema: z.object({
    ship: shipName,
    weapon: z.string(),
    class: z.enum(['standard', 'heavy']),
    percent: z.number(),
    from: figures,
    to: figures,
  }),
  tell: ({ ship, weapon, class: list, percent, from, to }) => {
    const rises = FIGURES.filter((name) => to[name] !== undefined).map(
      (name) => `${name} ${from[name]} to ${to[name]}`,
    );
    const price = rises.length ? `, at +${percent}% for a ${list} weapon: ${listed(rises)}` : '';
    return `${ship}'s ${weapon} gains autofire${price}.`;
  },
});
