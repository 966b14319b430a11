import { shipName } from 'enfilade/combat';
import { defineEvent, say } from 'enfilade/engine';
import * as z from 'zod/mini';

/** Logged before the damage of a house rule, with the dice if it has any. */
export const HouseRuleApplied = defineEvent('house-rule-applied', {
  about: 'A house rule deals damage.',
  schema: z.object({
    name: z.string(),
    ship: shipName,
    dice: z.optional(z.string()),
    amount: z.int(),
  }),
  tell: ({ name, ship, dice, amount }) =>
    dice === undefined
      ? say.quiet(`The house rule "${name}" applies to ${ship}.`)
      : say.note(`For ${name}, ${ship} rolls ${amount} on ${dice}.`),
});
