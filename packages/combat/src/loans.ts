import {
  answer,
  byId,
  combine,
  defineEvent,
  defineOrder,
  defineQuery,
  defineState,
  handle,
  mention,
  optional,
  PlayersFor,
  suggest,
  type Hook,
  type View,
  type Whom,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { offer } from './candidates.ts';
import { ClockMoved } from './clock.ts';
import { survivingVessel } from './fleet.ts';
import type { Vessel } from './forms.ts';
import { countAsPlain } from './long-ready.ts';
import { Fire } from './orders.ts';
import { anyVessel, playerOf, playersOf, sideOfPlayer } from './players.ts';
import { name, shipName } from './schemas.ts';
import { takeOut } from './ship-state.ts';

/** The order `lend` (crews 6). */
export const Lend = defineOrder('lend', {
  about: "Lets a friend give a ship's attacks too, until the clock moves.",
  schema: z.strictObject({
    ship: shipName,
    to: optional(name, 'The player. Leave it out to end the loan.'),
  }),
  units: ({ ship }) => [ship],
  tell: ({ ship, to }) => (to === undefined ? `${ship}'s loan ends.` : `${ship} is lent to ${to}.`),
});

/** Answer `true` for an order of yours that a borrower may give a lent ship. */
export const IsAttack = defineQuery<string, true>(
  'is-attack',
  'Whether an order is an attack. Any order of several ships counts as one already.',
).combinedBy(combine.any);

/** Logged, for its own side only, by the order `lend`. */
export const ShipLent = defineEvent('ship-lent', {
  about: "A friend may give a ship's attacks until the clock moves. With no `to`, the loan ends.",
  schema: z.object({ ship: shipName, to: optional(z.string()) }),
  tell: ({ ship, to }) =>
    to === undefined ? `${ship} is no longer lent.` : `${to} may give ${ship}'s attacks.`,
});

const Loans = defineState<{ id: string; to: string }[]>('loans', {
  initial: () => [],
  reducers: (on) => [
    on(ShipLent, (loans, { ship: id, to }) => {
      takeOut(loans, id);
      if (to !== undefined) loans.push({ id, to });
    }),
    on.peek(ClockMoved, (loans) => void (loans.length && loans.splice(0))),
  ],
});

/** The player to whom a vessel is lent, if it is. */
export function borrowerOf(view: View, vessel: Vessel): string | undefined {
  const to = byId(view.read(Loans), vessel.id)?.to;
  // The referee may have taken the ship from its player since.
  const stands = to !== undefined && (playerOf(vessel) ?? to) !== to;
  return stands && sideOfPlayer(view, to) === vessel.side ? to : undefined;
}

/** Whom to ask for an attack's roll or choice: the firer's player, or a friend who has borrowed it. */
export const attacking = ({ id, side }: Vessel): Whom => ({ id, side, order: Fire.id });

const friendsOf = (view: View, vessel: Vessel): string[] =>
  playersOf(view, vessel.side).filter((player) => player !== playerOf(vessel));

export const loanTokens = [Lend, IsAttack, ShipLent, Loans, ...countAsPlain(ShipLent)];

/** Crews 6. */
export const loans: readonly Hook[] = [
  handle(Lend, ({ ship, to }, context) => {
    const vessel = survivingVessel(context, ship);
    const friends = friendsOf(context, vessel);
    if (playerOf(vessel) === undefined) {
      context.refuse(`${mention(ship)} has no player, so only its side gives it orders (crews 3).`);
    }
    if (to === borrowerOf(context, vessel)) {
      context.moot(
        `${mention(ship)} is ${to === undefined ? 'not lent' : `lent to ${to} already`}.`,
      );
    }
    if (to !== undefined && !friends.includes(to)) {
      const wayOut = friends.length ? suggest(to, friends) : 'It has none.';
      context.refuse(
        `${mention(ship)} can be lent only to another player of side ${vessel.side}, and not to "${to}" (crews 6). ${wayOut}`,
      );
    }
    context.keepSecret(vessel.side);
    return ShipLent({ ship, to });
  }),
  offer(Lend, 'to', ({ ship }, view) => (ship ? friendsOf(view, ship) : [])),

  answer(IsAttack, (order) => order === Fire.id || undefined),
  answer(PlayersFor, ({ unit, order, units }, view) => {
    const vessel = anyVessel(view, unit);
    const borrower = vessel && borrowerOf(view, vessel);
    if (borrower === undefined || order === undefined) return undefined;
    return new Set(units).size > 1 || view.get(IsAttack, order) ? [borrower] : undefined;
  }),
];
