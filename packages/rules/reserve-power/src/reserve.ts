import {
  offer,
  offerParts,
  orderedWeapon,
  shipName,
  weaponName,
  type Vessel,
} from 'enfilade/combat';
import {
  defineOrder,
  handle,
  mention,
  optional,
  within,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import { MayPay, needsEnergy, pay, topUp, type Bill, type TopUp } from 'enfilade/rules/energy';
import * as z from 'zod/mini';
import { servedVessel } from './served.ts';

/** The `reserve` order. */
export const Reserve = defineOrder('reserve', {
  about: 'Overloads weapons, or charges the capacitor, from the batteries: at once and in secret.',
  schema: z.strictObject({
    ship: shipName,
    overload: optional(z.array(weaponName), 'Each gets what it lacks of a full overload.'),
    phasers: optional(within(0, 10_000), 'What goes into the capacitor.'),
  }),
  units: ({ ship }) => [ship],
  tell: ({ ship, overload = [], phasers }) => {
    const uses = [
      ...(overload.length ? [`overload ${overload.join(', ')}`] : []),
      ...(phasers ? [`put ${phasers} into its capacitor`] : []),
    ];
    return `${ship} draws on its batteries${uses.length ? ` to ${uses.join(' and ')}` : ''}.`;
  },
});

/** Reserve power 4: a bill that the batteries can pay, or else why there is none. */
function billFor(view: View, vessel: Vessel, wanted: TopUp): Bill | string {
  const { overload = [], phasers } = wanted;
  const order = `${mention(vessel.id)}'s "reserve"`;
  if (!overload.length && !phasers) {
    return `${order} names nothing (reserve-power 4). Give weapons to "overload", or "phasers" above 0.`;
  }
  const twice = overload.find((id, at) => overload.indexOf(id) < at);
  if (twice) return `${order} names ${twice} twice (reserve-power 4). Name each weapon once.`;
  const bill = topUp(view, vessel, wanted);
  return typeof bill === 'string' ? bill : (view.objection(MayPay, bill)?.reason ?? bill);
}

const canPay = (view: View, vessel: Vessel, wanted: TopUp): boolean =>
  needsEnergy(view, vessel) && typeof billFor(view, vessel, wanted) !== 'string';

const overloadable = (view: View, vessel: Vessel): string[] =>
  vessel.weapons.flatMap(({ id }) => (canPay(view, vessel, { overload: [id] }) ? id : []));

/** As many weapons together as the charge will overload, and then each alone. */
function overloadsToOffer(view: View, vessel: Vessel): string[][] {
  const able = overloadable(view, vessel);
  const together: string[] = [];
  for (const id of able)
    if (canPay(view, vessel, { overload: [...together, id] })) together.push(id);
  return [...(together.length > 1 ? [together] : []), ...able.map((id) => [id])];
}

/** What the smallest phaser draws. */
const LEAST_SHOT = 0.5;

/** The most that fits and can be paid beside these overloads, and enough for one phaser-1. */
function chargesToOffer(view: View, vessel: Vessel, overload: readonly string[]): number[] {
  let most = 0;
  while (canPay(view, vessel, { overload, phasers: most + LEAST_SHOT })) most += LEAST_SHOT;
  return most > 1 ? [most, 1] : most ? [most] : [];
}

/** Reserve power 4: the batteries pay at once, and the weapons are loaded as if so allocated. */
export const reserving: readonly Hook[] = [
  handle(Reserve, function* ({ ship, ...wanted }, context): Script {
    const vessel = servedVessel(context, ship);
    wanted.overload?.forEach((id, at) => orderedWeapon(context, vessel, id, ['overload', at]));
    const bill = billFor(context, vessel, wanted);
    if (typeof bill === 'string') return context.refuse(bill);
    context.keepSecret(vessel.side);
    yield* pay(context, bill);
  }),

  offer(Reserve, 'overload', ({ ship }, view) => (ship ? overloadsToOffer(view, ship) : [])),
  offerParts(Reserve, 'overload', ({ ship }, view) =>
    ship ? overloadable(view, ship).map((id) => ({ id })) : [],
  ),
  offer(Reserve, 'phasers', ({ ship, chosen: { overload } }, view) =>
    ship ? chargesToOffer(view, ship, Array.isArray(overload) ? overload : []) : [],
  ),
];
