import { combine, defineQuery, type Replay, type View } from 'enfilade/engine';
import { IsExpendable } from './expendables.ts';
import { everyVessel, isFighting } from './fleet.ts';
import type { Vessel } from './forms.ts';
import { isOver } from './outcome.ts';
import { hasPlayers, playerOf, playersOf, sideOfPlayer } from './players.ts';
import { crewedVessels, isReady, mustWait, nameOfSeat, ReadySeats } from './ready-sides.ts';
import type { SideSeat } from './ready-sides.ts';

/** A ruleset in which some act before others answers this, so that "your move" is true. */
export const ActsAfter = defineQuery<SideSeat, SideSeat>(
  'acts-after',
  'The seat that must act before this one can attack.',
).combinedBy(combine.first);

/** The sides that have ships, present or still to arrive, in the order first listed. */
export function sidesIn(view: View): string[] {
  return [...new Set(everyVessel(view).map(({ side }) => side))];
}

function seatFor(view: View, vessel: Vessel): SideSeat {
  const { side } = vessel;
  // A plugin's own field "player" names nobody.
  const player = hasPlayers(view) && playerOf(vessel);
  return player && sideOfPlayer(view, player) ? { side, player } : { side };
}

/** The seats that have a crewed vessel. */
function crewedSeats(view: View): SideSeat[] {
  const seats: SideSeat[] = [];
  for (const vessel of crewedVessels(view)) {
    const seat = seatFor(view, vessel);
    if (!seats.some((each) => nameOfSeat(each) === nameOfSeat(seat))) seats.push(seat);
  }
  return seats;
}

/** Whether the clock waits for nobody. */
export function allAreReady(view: View): boolean {
  const ready: string[] = [];
  for (const vessel of everyVessel(view)) {
    if (!isFighting(vessel)) continue;
    const seat = nameOfSeat(seatFor(view, vessel));
    if (ready.includes(seat)) continue;
    if (isReady(view, seat)) ready.push(seat);
    else if (!view.get(IsExpendable, vessel)) return false;
  }
  return true;
}

/** Clock 3 and crews 4: the seats that the clock waits for. */
function seatsNotReady(view: View): SideSeat[] {
  const seats = view.derive(crewedSeats, undefined);
  const awaited = seats.filter((seat) => !isReady(view, nameOfSeat(seat)));
  if (awaited.length < 2) return awaited;
  const sides = sidesIn(view);
  return awaited.sort((one, other) => sides.indexOf(one.side) - sides.indexOf(other.side));
}

function awaitedIn(view: View): SideSeat[] {
  if (isOver(view)) return [];
  const known = seatsNotReady(view);
  const said = view.read(ReadySeats);
  if (known.length || view.viewer === undefined || !said.length) return known;
  // The clock has not moved, so it waits for a ship or an order that this view does not show.
  const others = sidesIn(view).filter((side) => side !== view.viewer);
  const isCertain = (side: string): boolean =>
    mustWait(view, side) && said.some(({ id }) => id === side);
  return others.flatMap((side) => (isCertain(side) ? [] : { side }));
}

const stateOf = (source: Replay | View, position?: number): View =>
  'log' in source ? source.at(position ?? source.log.length) : source;

/** Those who may answer the question that waits, if one does. Another side's view has only their side. */
function asked(source: Replay | View, position?: number): SideSeat[] | undefined {
  const waiting = 'log' in source ? source.waiting(position) : undefined;
  if (!waiting) return undefined;
  const { side, players, roll, choice } = waiting.asks;
  if (side === undefined) return [];
  const named = players ?? (roll || choice ? playersOf(waiting.state, side) : []);
  return named.length ? named.map((player) => ({ side, player })) : [{ side }];
}

/**
 * The seats that a battle waits for: those that are asked a question, or else those that are not
 * ready. A side is among them itself only for ships that have no player.
 */
export function seatsAwaited(source: Replay | View, position?: number): SideSeat[] {
  return asked(source, position) ?? awaitedIn(stateOf(source, position));
}

/**
 * The sides that a battle waits for: the one that is asked a question, or else those that are not
 * ready. Give it a battle, a side's view or a replay. A bare state knows of no question.
 */
export function waitingFor(source: Replay | View, position?: number): string[] {
  return [...new Set(seatsAwaited(source, position).map(({ side }) => side))];
}

/** Those of the seats awaited that can act now, and are not behind another's higher count. */
export function whoseMove(source: Replay | View, position?: number): SideSeat[] {
  const view = stateOf(source, position);
  return asked(source, position) ?? awaitedIn(view).filter((seat) => !view.get(ActsAfter, seat));
}
