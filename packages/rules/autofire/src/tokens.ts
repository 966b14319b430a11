import { AttackForm, listed, shipName, VesselForm, WeaponForm, weaponName } from 'enfilade/combat';
import { defineEvent, defineFields, defineOrder } from 'enfilade/engine';
import * as z from 'zod';
import { FIGURES } from './pricing.ts';

const figure = z.number().min(0).optional();
const figures = z.object({ tons: figure, cost: figure, power: figure });

/** The field `autofire` of a weapon. */
export const BumpFields = defineFields(WeaponForm, {
  autofire: z.boolean().optional().describe('It is bumped already, and its figures include that.'),
});

/** The field `capacity` of a vessel. */
export const CapacityFields = defineFields(VesselForm, {
  capacity: z
    .strictObject({ tons: figure, power: figure })
    .optional()
    .describe("The most that a refit may bring its weapons' Tons and Power to."),
});

/** The field `burst` of an attack. */
export const BurstFields = defineFields(AttackForm, {
  burst: z.boolean().optional().describe('Each weapon fires several shots. All must be bumped.'),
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
    ship: z.string(),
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
