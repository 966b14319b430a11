import {
  answer,
  byId,
  combine,
  defineCheck,
  defineOrder,
  definePhase,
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
import { IsExpendable } from './expendables.ts';
import { VesselSurrendered, VesselWithdrawn } from './fleet-events.ts';
import { isFighting, isSeenBy, presentVessel, survivingVessel, Vessels } from './fleet.ts';
import type { Vessel, Weapon } from './forms.ts';
import { RevealVessel } from './hiding.ts';
import { name, shipName } from './schemas.ts';
import { Conditions } from './report.ts';
import { rangeOf, weaponsThatBear } from './targets.ts';
import { MayMove, Pursuers, SizeClass } from './unit-queries.ts';
import { sidesIn } from './waiting.ts';

/** The order `withdraw` (combat 4). */
export const Withdraw = defineOrder('withdraw', {
  about: 'Takes a ship out of the battle, if it can move and is clear of the enemy.',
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

/** A ruleset answers this if distance alone lets a vessel leave, in the unit of `TrueRange`. */
export const DisengageRange = defineQuery<void, number>(
  'disengage-range',
  'A vessel that is farther than this from every enemy may withdraw, whatever weapons reach it.',
).combinedBy(combine.last);

/** Run this after an order of yours takes a vessel out of the fight. Give it as it was before. */
export const VesselLeft = definePhase<Vessel>(
  'vessel-left',
  'An order has had a vessel withdraw or surrender, or has removed it.',
);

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

/** Ammunition is no enemy, and nor is a ship that the sender cannot see. */
function enemiesAround(view: View, { side }: Vessel): Vessel[] {
  return view
    .read(Vessels)
    .filter((other) => other.side !== side && isFighting(other) && isSeenBy(view.sender, other))
    .filter((other) => !view.get(IsExpendable, other));
}

function underFire(view: View, target: Vessel): string | undefined {
  const enemies = enemiesAround(view, target);
  // C7.21
  const clear = view.get(DisengageRange, undefined) ?? Infinity;
  if (enemies.every((firer) => rangeOf(view, { firer, target }) > clear)) return undefined;
  for (const enemy of enemies) {
    const weapon = weaponThatReaches(view, enemy, target);
    if (!weapon) continue;
    const or = clear === Infinity ? '' : `, or at a range above ${clear} from every enemy`;
    return `${target.id} is within range of ${enemy.id}'s ${weapon.id} (combat 4). It can withdraw once it is beyond every enemy weapon${or}.`;
  }
  return undefined;
}

/** C7.22 */
function pursued({ get, read, sender }: View, vessel: Vessel): string | undefined {
  const pursuer = get(Pursuers, vessel).find(({ id, couldArrive }) => {
    const unit = byId(read(Vessels), id);
    return couldArrive && (!unit || isSeenBy(sender, unit));
  });
  return (
    pursuer &&
    `${pursuer.id} is after ${vessel.id}, and could still arrive (combat 4). Stop it or outrun it first.`
  );
}

export const leavingTokens = [
  Withdraw,
  Remove,
  Surrender,
  VesselLeft,
  MayWithdraw,
  LongestRange,
  DisengageRange,
  Pursuers,
];

/** Combat 4 and 5. */
export const leaving: readonly Hook[] = [
  veto(MayWithdraw, (vessel, { get }) =>
    get(SizeClass, vessel) === 1
      ? `${vessel.id} is of size class 1, and so cannot withdraw (combat 4).`
      : undefined,
  ),

  handle(Withdraw, ({ ship }, context) => {
    const vessel = { ...survivingVessel(context, ship) };
    const stuck = context.objection(MayWithdraw, vessel) ?? context.objection(MayMove, vessel);
    const reason = stuck?.reason ?? underFire(context, vessel) ?? pursued(context, vessel);
    if (reason !== undefined) context.refuse(reason);
    return [VesselWithdrawn({ ship }), VesselLeft(vessel)];
  }),

  handle(Remove, ({ ship }, context) => {
    const vessel = { ...presentVessel(context, ship) };
    return [VesselWithdrawn({ ship }), VesselLeft(vessel)];
  }),

  handle(Surrender, (order, context) => {
    const { ship, to } = order;
    const vessel = { ...survivingVessel(context, ship) };
    const { side } = vessel;
    const others = sidesIn(context).filter((each) => each !== side);
    if (to === side) context.refuse(`${ship} is of side ${side} already. Name another, or none.`);
    if (to !== undefined && !others.includes(to)) {
      context.invalid(`There is no side "${to}". ${suggest(to, others)}`, ['to']);
    }
    return [RevealVessel({ ship }), VesselSurrendered(order), VesselLeft(vessel)];
  }),
  offer(Surrender, 'to', ({ ship }, view) => sidesIn(view).filter((side) => side !== ship?.side)),

  answer(Conditions, ({ withdrawn }) => withdrawn && 'withdrawn'),
  answer(Conditions, ({ surrendered }) => surrendered && 'surrendered'),
];
