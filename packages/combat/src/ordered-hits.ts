import { defineCheck, defineEvent, defineForm, say, type PayloadOf } from 'enfilade/engine';
import * as z from 'zod/mini';
import { withFieldsOf } from './fields-of.ts';
import { shipName } from './schemas.ts';

/** One hit of a `damage` order. The ruleset gives it its `amount`, and any module may add to it. */
export const HitForm = defineForm('hit', {});

/** Logged before each hit of a `damage` order that lists hits, or has a field of `HitForm`. */
export const HitOrdered = defineEvent('hit-ordered', {
  about: 'One hit of a damage order is about to land. It carries the fields that modules add.',
  schema: withFieldsOf(
    z.looseObject({
      ship: shipName,
      amount: z.int(),
      /** Its place in the order, from 1. */
      nth: z.int(),
      /** The name that its `internal-damage` will carry. */
      volley: z.string(),
    }),
    'hit',
  ),
  tell: ({ ship, amount, nth }) => say.quiet(`Hit ${nth} on ${ship} is for ${amount}.`),
});

/** A hit of a `damage` order. Read other fields with their module's `Fields.of`. */
export type OrderedHit = PayloadOf<typeof HitOrdered>;

/** Veto this to refuse a `damage` order over one of its hits. */
export const MayOrderHit = defineCheck<OrderedHit>(
  'may-order-hit',
  'Whether one hit of a damage order may be dealt. A veto refuses the whole order.',
);
