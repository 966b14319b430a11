import { everySeat, seatNamed } from '#internal/combat';
import { everyVessel, Lend, playerOf } from 'enfilade/combat';
import { AbandonBattle, Unready, type SideSeat } from 'enfilade/combat';
import { SetupError, type Replay, type Sender, type Simulator } from 'enfilade/engine';
import { listOrders, type ListedOrder, type ListOptions } from 'enfilade/orders';
import type { Captain } from './captain.ts';

/** A seat that the computer plays. */
export interface CaptainSeat extends SideSeat {
  /** The captain's id. */
  readonly captain: string;
}

/** Whether the captain of a seat speaks for a sender. A side's speaks for all of its players. */
export const plays = (seat: SideSeat, { side, player }: Sender): boolean =>
  seat.side === side && (seat.player === undefined || seat.player === player);

/**
 * The seats of these captains, who are given by a side's or a player's name. Throws a `SetupError`
 * for an unknown name, and for a player whose whole side has a captain.
 */
export function captainSeats(
  battle: Replay,
  captains: Readonly<Record<string, Pick<Captain, 'id'>>>,
  seats: readonly SideSeat[] = everySeat(battle),
): CaptainSeat[] {
  return Object.entries(captains).map(([name, { id: captain }]) => {
    const path = ['captains', name];
    const { side, player } = seatNamed(seats, name, path);
    if (player === undefined) return { side, captain };
    if (!Object.hasOwn(captains, side)) return { side, player, captain };
    const message = `The captain of side ${side} plays ${name}'s ships too. Give a captain to the side or to its players, not to both.`;
    throw new SetupError([{ path, message }]);
  });
}

const FOR_PEOPLE: readonly string[] = [Lend.id, Unready.id, AbandonBattle.id];

/** The kinds of order that a captain weighs. */
export const kindsOfOrder = ({ rulebook }: Pick<Simulator, 'rulebook'>): string[] =>
  [...rulebook.orders.keys()].filter((id) => !FOR_PEOPLE.includes(id));

/** The orders for a seat's own ships. A ship that a friend has lent is left to that friend. */
export function ownOrders(
  simulator: Simulator,
  { side, player }: SideSeat,
  { only = kindsOfOrder(simulator), ...options }: ListOptions = {},
): ListedOrder[] {
  const listed = listOrders(simulator, { ...options, only, side, player });
  if (player === undefined) return listed;
  const own = everyVessel(simulator.view()).filter((ship) => playerOf(ship) === player);
  return listed.filter(({ ships }) => ships.every((ship) => own.some(({ id }) => id === ship)));
}
