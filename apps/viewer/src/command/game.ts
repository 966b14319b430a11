import type { CaptainSeat } from '#internal/captains';
import { everyVessel, isFighting, sidesIn } from 'enfilade/combat';
import type { View } from 'enfilade/engine';

/** A branch in which each side gives its own orders, and sees only its own view. */
export interface Game {
  /** Each side that the computer plays, with its captain's id. People play the others. */
  readonly captains: readonly (readonly [side: string, captain: string])[];
}

export const seatsOf = ({ captains }: Game): CaptainSeat[] =>
  captains.map(([side, captain]) => ({ side, captain }));

export const captainOf = (game: Game | undefined, side: string | undefined): string | undefined =>
  game?.captains.find(([each]) => each === side)?.[1];

export const peopleIn = (game: Game, state: View): string[] =>
  sidesIn(state).filter((side) => captainOf(game, side) === undefined);

export const hasShips = (state: View, side: string | undefined): boolean =>
  everyVessel(state).some((ship) => ship.side === side && isFighting(ship));
