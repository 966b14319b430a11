import type { CaptainSeat } from '#internal/captains';
import { everyVessel, isFighting, nameOfSeat, playerOf, playersOf } from 'enfilade/combat';
import { seatOf, sideOfPlayer, sidesIn, type SideSeat } from 'enfilade/combat';
import type { View } from 'enfilade/engine';

/** A branch in which each side or player gives their own orders, and sees only their own view. */
export interface Game {
  /** Each side or player that the computer plays, with its captain's id. People play the others. */
  readonly captains: readonly (readonly [seat: string, captain: string])[];
}

export function seatNamed(state: View, name: string): SideSeat {
  const side = sideOfPlayer(state, name);
  return side === undefined ? { side: name } : { side, player: name };
}

/** Every player, and each side that has a ship with no player. */
export const seatsIn = (state: View): SideSeat[] =>
  sidesIn(state).flatMap((side) => {
    const players = playersOf(state, side).map((player) => ({ side, player }));
    const hasOwn = everyVessel(state).some((ship) => ship.side === side && !playerOf(ship));
    return hasOwn ? [...players, { side }] : players;
  });

export const seatsOf = ({ captains }: Game, state: View): CaptainSeat[] =>
  captains.map(([name, captain]) => ({ ...seatNamed(state, name), captain }));

/** A side's captain plays for its players too. */
export const captainOf = (game: Game | undefined, { side, player }: SideSeat): string | undefined =>
  game?.captains.find(([name]) => name === side || name === player)?.[1];

export const peopleIn = (game: Game, state: View): string[] =>
  seatsIn(state)
    .filter((seat) => captainOf(game, seat) === undefined)
    .map(nameOfSeat);

/** Whether a side or a player has a ship in the fight. */
export const hasShips = (state: View, name: string): boolean =>
  everyVessel(state).some(
    (ship) => [ship.side, nameOfSeat(seatOf(ship))].includes(name) && isFighting(ship),
  );
