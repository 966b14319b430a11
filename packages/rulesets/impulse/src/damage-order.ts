import {
  counted,
  DamageDealt,
  HitForm,
  HitOrdered,
  LandHit,
  LIMITS,
  MayOrderHit,
  meetVolley,
  orderedDamage,
  presentVessel,
  shipName,
  totalDamage,
} from 'enfilade/combat';
import { defineOrder, handle, listOf, optional, type Hook, type Script } from 'enfilade/engine';
import * as z from 'zod/mini';
import { landBlow } from './damage.ts';
import { shieldNumber } from './fields.ts';
import { shieldBearing } from './hex.ts';
import { impulseVessel } from './state.ts';

const VOLLEY = 'ordered hits';

/** The `damage` order. */
export const Damage = defineOrder('damage', {
  about: 'The referee deals one volley, at once: a drone, a mine, or fire rolled at the table.',
  schema: (form) =>
    form(HitForm, {
      ship: shipName,
      amount: optional(orderedDamage, 'One hit.'),
      hits: optional(
        listOf(form(HitForm, { amount: orderedDamage }), 1, LIMITS.weapons),
        'In place of "amount": several weapons in one volley.',
      ),
      shield: optional(shieldNumber, 'Left out, it is all internal, past armor too.'),
      internal: optional(z.boolean(), 'All internal, and "shield" only says which phasers bear.'),
    }).check(
      z.refine(
        ({ amount, hits }) => (amount === undefined) !== (hits === undefined),
        'Give either an "amount", or a list of "hits" as in [{ amount: 8 }, { amount: 4 }].',
      ),
      z.refine(({ hits = [] }) => totalDamage(hits) <= LIMITS.damageInOrder, {
        path: ['hits'],
        error: `These may come to at most ${LIMITS.damageInOrder}. Give them in several orders.`,
      }),
    ),
  tell: ({ ship, amount, hits = [], shield, internal }) => {
    const what = shield && !internal ? `damage on shield ${shield}` : 'internal damage';
    const from = shield && internal ? ` through shield ${shield}` : '';
    const parts = hits.length > 1 ? `, in ${counted(hits.length, 'hit')}` : '';
    return `${ship} takes ${amount ?? totalDamage(hits)} ${what}${from}${parts}.`;
  },
});

/** Impulse 9: hits that the referee deals. */
export const damageOrder: Hook = handle(Damage, function* (order, context): Script {
  const { ship, amount = 0, hits, shield, internal, ...added } = order;
  presentVessel(context, ship);
  const bearing = shield && shieldBearing(shield);
  const blow = { ship, shield, bearing, internal: internal || !shield };

  if (!hits && !Object.keys(added).length) {
    yield shield ? landBlow({ ...blow, damage: amount }) : DamageDealt({ ship, amount });
    return;
  }
  // A field that stands beside `hits` holds for each hit that lacks it.
  const ordered = (hits ?? [{ amount }]).map((hit, at) => {
    return { ...added, ...hit, ship, nth: at + 1, volley: VOLLEY };
  });
  context.uphold(ordered.map((hit) => context.objection(MayOrderHit, hit)));
  const incoming = ordered.map(({ amount }) => ({ ...blow, amount, volley: VOLLEY }));
  const met = yield* meetVolley(context, incoming);
  for (const [at, hit] of ordered.entries()) {
    if (impulseVessel(context, ship).destroyed) return;
    const cause = yield HitOrdered(hit);
    const left = met[at];
    if (left?.amount) yield LandHit(left, [cause, ...(left.changedBy ?? [])]);
  }
});
