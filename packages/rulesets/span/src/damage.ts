import {
  DamageDealt,
  damageHull,
  LandHit,
  orderedDamage,
  presentVessel,
  shipName,
  TakeHit,
} from 'enfilade/combat';
import {
  defineOrder,
  handle,
  modify,
  provide,
  type Call,
  type Hook,
  type Script,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { HitLanded } from './events.ts';
import { spanVessel } from './state.ts';
import { ApplyHit, ArmorValue, DamageHull, type RolledAttack } from './tokens.ts';

/** The order `damage` (span 12). */
export const Damage = defineOrder('damage', {
  about: 'The referee takes an amount straight off a hull.',
  schema: z.strictObject({ ship: shipName, amount: orderedDamage }),
  tell: ({ ship, amount }) => `${ship} takes ${amount} damage.`,
});

/** All the attacks of one order are one volley. */
export const ORDER_VOLLEY = 'order';

/** Span 4: lands a rolled attack by itself, if it hit. Its Test is its cause, with any others. */
export function landAttack(rolled: RolledAttack, ...causes: number[]): Call | undefined {
  const { ship, weapon, target, hit, event } = rolled;
  if (!hit) return undefined;
  const amount = hit.damage.total;
  const source = { ship, weapon };
  return LandHit({ ship: target, amount, source, volley: ORDER_VOLLEY }, [event, ...causes]);
}

/** Span 4 and 12: armor and hull. */
export const damage: readonly Hook[] = [
  modify(ArmorValue, ({ target: { shields } }) =>
    shields ? { amount: shields, reason: 'shields', clause: '4' } : undefined,
  ),

  provide(TakeHit, (hit) => {
    const { ship, amount, source, volley } = hit;
    return hit.internal ? DamageHull({ ship, hits: [{ amount, source }], volley }) : ApplyHit(hit);
  }),

  provide(ApplyHit, function* (hit, view): Script {
    const { ship, amount, source, volley, together } = hit;
    if (together?.ship === ship) return void together.hits.push(hit);
    const target = spanVessel(view, ship);
    if (target.destroyed) return;
    const av = view.reckon(ArmorValue, { target, source }, target.armor);
    const stopped = Math.min(av.total, amount);
    const landed = yield HitLanded({ ship, damage: amount, av, stopped });
    yield DamageHull({ ship, hits: [{ amount: amount - stopped, source }], volley }, landed);
  }),

  provide(DamageHull, (harm, view) => damageHull(view, harm)),

  handle(Damage, (order, context) => {
    presentVessel(context, order.ship);
    return DamageDealt(order);
  }),
];
