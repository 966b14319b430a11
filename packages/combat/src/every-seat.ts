import { PlayerSides, SetupError, suggest, type Replay, type Snapshot } from 'enfilade/engine';
import { Vessels } from './fleet.ts';
import { nameOfSeat, type SideSeat } from './ready-sides.ts';
import { sidesIn } from './waiting.ts';

/** A replay that lacks its ruleset has no fleet, and its other rules cannot be asked anything. */
export const hasFleet = ({ slices }: Snapshot): boolean => Object.hasOwn(slices, Vessels.id);

/** A battle's sides and then its players, also those whose ships are gone or were undone. */
export function everySeat(battle: Replay): SideSeat[] {
  const states = [battle.at(0), battle.state].filter(hasFleet);
  const seats = states.flatMap((state): SideSeat[] => [
    ...sidesIn(state).map((side) => ({ side })),
    ...Array.from(state.get(PlayerSides, undefined) ?? [], ([player, side]) => ({ side, player })),
  ]);
  return [...new Map(seats.map((seat) => [nameOfSeat(seat), seat])).values()];
}

/** The side or the player that the option at `path` names. Throws a `SetupError` if there is none. */
export function seatNamed(seats: readonly SideSeat[], name: string, path: string[]): SideSeat {
  const seat = seats.find((each) => nameOfSeat(each) === name);
  if (seat) return seat;
  const kind = seats.some(({ player }) => player) ? 'side or player' : 'side';
  const wayOut = suggest(name, seats.map(nameOfSeat));
  throw new SetupError([{ path, message: `This battle has no ${kind} "${name}". ${wayOut}` }]);
}
