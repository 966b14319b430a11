import {
  answer,
  combine,
  defineCheck,
  defineOrder,
  defineQuery,
  handle,
  optional,
  suggest,
  veto,
  type Hook,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { offer } from './candidates.ts';
import { VesselSurrendered, VesselWithdrawn } from './fleet-events.ts';
import { isFighting, isSeenBy, presentVessel, survivingVessel, Vessels } from './fleet.ts';
import type { Vessel, Weapon } from './forms.ts';
import { RevealVessel } from './hiding.ts';
import { name, shipName } from './schemas.ts';
import { Conditions } from './standing.ts';
import { rangeOf, weaponsThatBear } from './targets.ts';
import { MayMove, SizeClass } from './terms.ts';
import { sidesIn } from './waiting.ts';

/** The order `withdraw` (combat 4). */
export const Withdraw = defineOrder('withdraw', {
  about: 'Takes a ship out of the battle, if it can move and no enemy weapon reaches it.',
  schema: z.strictObject({ ship: shipName }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} withdraws.`,
});

/** The order `remove` (combat 4). */
export const Remove = defineOrder('remove', {
  about: 'The referee takes a ship out of the battle, with no conditions.',
  schema: z.strictObject({ ship: shipName }),
  tell: ({ ship }) => `The referee removes ${ship}.`,
});

/** The order `surrender` (combat 5). */
export const Surrender = defineOrder('surrender', {
  about: 'Stops a ship for good. It can still be hit.',
  schema: z.strictObject({ ship: shipName, to: optional(name, 'The side whose prize it is.') }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} surrenders.`,
});

/** A ruleset answers this, in the unit of `TrueRange`. */
export const LongestRange = defineQuery<Weapon, number>(
  'longest-range',
  'The farthest that a weapon can ever fire. With no answer, it reaches what it could fire at now.',
).combinedBy(combine.last);

/** Veto this for a vessel that is unable to leave. The refusal is `combat`'s, as its clause 4. */
export const MayWithdraw = defineCheck<Vessel>('may-withdraw', 'Whether a vessel may withdraw.');

function weaponThatReaches(view: View, firer: Vessel, target: Vessel): Weapon | undefined {
  const range = rangeOf(view, { firer, target });
  return firer.weapons.find((weapon) => {
    if (weapon.destroyed) return false;
    const longest = view.get(LongestRange, weapon);
    if (longest !== undefined) return range <= longest;
    return weaponsThatBear(view, { firer, target }).includes(weapon);
  });
}

function underFire(view: View, vessel: Vessel): string | undefined {
  for (const enemy of view.read(Vessels)) {
    if (enemy.side === vessel.side || !isFighting(enemy)) continue;
    const weapon = isSeenBy(view.sender, enemy) && weaponThatReaches(view, enemy, vessel);
    if (!weapon) continue;
    return `${vessel.id} is within range of ${enemy.id}'s ${weapon.id} (combat 4). It can withdraw once it is beyond every enemy weapon.`;
  }
  return undefined;
}

/** Combat 4 and 5. */
export const leaving: readonly Hook[] = [
  veto(MayWithdraw, (vessel, { get }) =>
    get(SizeClass, vessel) === 1
      ? `${vessel.id} is of size class 1, and so cannot withdraw (combat 4).`
      : undefined,
  ),

  handle(Withdraw, ({ ship }, context) => {
    const vessel = survivingVessel(context, ship);
    const stuck = context.objection(MayWithdraw, vessel) ?? context.objection(MayMove, vessel);
    const reason = stuck?.reason ?? underFire(context, vessel);
    return reason === undefined ? VesselWithdrawn({ ship }) : context.refuse(reason);
  }),

  handle(Remove, ({ ship }, context) => {
    presentVessel(context, ship);
    return VesselWithdrawn({ ship });
  }),

  handle(Surrender, (order, context) => {
    const { ship, to } = order;
    const { side } = survivingVessel(context, ship);
    const others = sidesIn(context).filter((each) => each !== side);
    if (to === side) context.refuse(`${ship} is of side ${side} already. Name another, or none.`);
    if (to !== undefined && !others.includes(to)) {
      context.invalid(`There is no side "${to}". ${suggest(to, others)}`, ['to']);
    }
    return [RevealVessel({ ship }), VesselSurrendered(order)];
  }),
  offer(Surrender, 'to', ({ ship }, view) => sidesIn(view).filter((side) => side !== ship?.side)),

  answer(Conditions, ({ withdrawn }) => withdrawn && 'withdrawn'),
  answer(Conditions, ({ surrendered }) => surrendered && 'surrendered'),
];
