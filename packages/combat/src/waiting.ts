import { combine, defineQuery, type Replay, type View } from 'enfilade/engine';
import { IsExpendable } from './expendables.ts';
import { everyVessel, isFighting } from './fleet.ts';
import type { Vessel } from './forms.ts';
import { isOver } from './outcome.ts';
import { hasPlayers, playerOf, playersOf, sideOfPlayer } from './players.ts';
import { isReady, mustWait, nameOfSeat, ReadySeats } from './ready-sides.ts';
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

/** Clock 3 and crews 4: the seats that have a crewed vessel and are not ready, or the first `most`. */
function seatsNotReady(view: View, most = Infinity): SideSeat[] {
  const settled: string[] = [];
  const awaited: SideSeat[] = [];
  for (const vessel of everyVessel(view)) {
    const seat = isFighting(vessel) && seatFor(view, vessel);
    if (!seat || settled.includes(nameOfSeat(seat))) continue;
    if (!isReady(view, nameOfSeat(seat))) {
      if (view.get(IsExpendable, vessel)) continue;
      if (awaited.push(seat) === most) break;
    }
    settled.push(nameOfSeat(seat));
  }
  return awaited;
}

/** Whether the clock waits for nobody. */
export const allAreReady = (view: View): boolean => !seatsNotReady(view, 1).length;

function awaitedIn(view: View): SideSeat[] {
  if (isOver(view)) return [];
  const sides = sidesIn(view);
  const known = seatsNotReady(view).sort(
    (one, other) => sides.indexOf(one.side) - sides.indexOf(other.side),
  );
  const said = view.read(ReadySeats);
  if (known.length || view.viewer === undefined || !said.length) return known;
  // The clock has not moved, so it waits for a ship or an order that this view does not show.
  const others = sides.filter((side) => side !== view.viewer);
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
