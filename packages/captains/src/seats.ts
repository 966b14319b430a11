import { everyVessel, Lend, playerOf, sideOfPlayer, playersOf, sidesIn } from 'enfilade/combat';
import { AbandonBattle, Unready, type SideSeat } from 'enfilade/combat';
import { SetupError, suggest, type Replay, type Sender, type Simulator } from 'enfilade/engine';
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
): CaptainSeat[] {
  const { state } = battle;
  const sides = sidesIn(state);
  return Object.entries(captains).map(([name, { id: captain }]) => {
    const fail = (message: string): never => {
      throw new SetupError([{ path: ['captains', name], message }]);
    };
    const side = sideOfPlayer(state, name);
    if (side !== undefined) {
      if (!Object.hasOwn(captains, side)) return { side, player: name, captain };
      return fail(
        `The captain of side ${side} plays ${name}'s ships too. Give a captain to the side or to its players, not to both.`,
      );
    }
    // A side whose ships are all prizes is no longer in the battle, but it is no mistake to name it.
    if (sides.includes(name) || sidesIn(battle.at(0)).includes(name))
      return { side: name, captain };
    const players = sides.flatMap((each) => playersOf(state, each));
    const what = players.length ? 'side or player' : 'side';
    return fail(`There is no ${what} "${name}". ${suggest(name, [...sides, ...players])}`);
  });
}

const FOR_PEOPLE: readonly string[] = [Lend.id, Unready.id, AbandonBattle.id];

/** The kinds of order that a captain weighs. */
export const kindsOfOrder = ({ rulebook }: Simulator): string[] =>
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
