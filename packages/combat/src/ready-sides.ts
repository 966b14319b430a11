import {
  byId,
  defineEvent,
  defineState,
  optional,
  say,
  type Data,
  type Sender,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { ClockMoved } from './clock.ts';
import { TurnEnded } from './events.ts';
import { IsExpendable } from './expendables.ts';
import { everyVessel, isFighting } from './fleet.ts';
import type { Vessel } from './forms.ts';
import { hasPlayers, playerOf, playersOf, sideOfPlayer } from './players.ts';

/** A side, or one of its players. No player has a side's name, so either goes by `nameOfSeat`. */
export interface SideSeat {
  readonly side: string;
  readonly player?: string | undefined;
}

/** The player's name, or else the side's. The referee has none. */
export const nameOfSeat = <Seat extends Sender>(seat: Seat): string | Seat['side'] =>
  seat.player ?? seat.side;

const seat = { side: z.string(), player: optional(z.string()) };
const flag = optional(z.literal(true));
const until = z.record(z.string(), z.unknown());

/** Logged by the order `ready`. */
export const SideReady = defineEvent('side-ready', {
  about: 'A side or a player has ended its part, for up to that many ticks of the clock.',
  schema: z.object({ ...seat, ticks: z.int(), late: flag, standsUnseen: flag }),
  tell: (ready) =>
    ready.late
      ? say.note(`${nameOfSeat(ready)} is out of time, and is made ready.`)
      : say.quiet(`${nameOfSeat(ready)} is ready.`),
});

/** Logged, for its own side only, after a `ready` that has an `until` (crews 8). */
export const ReadyUntil = defineEvent('ready-until', {
  about: 'A "ready" is to lapse when something comes to hold.',
  schema: z.object({ ...seat, until }),
  incidental: true,
  tell: (ready) => say.quiet(`${nameOfSeat(ready)} keeps watch.`),
});

/** Logged, for its own side only, when a `ready` has ended in the others' eyes alone (crews 9). */
export const ReadyKept = defineEvent('ready-kept', {
  about: 'A "ready" with an "until" stands on in secret, after a minor change.',
  schema: z.object({ ...seat, ticks: z.int(), until, late: flag }),
  tell: (ready) => say.note(`So the others think: ${nameOfSeat(ready)} stands ready in secret.`),
});

export function whyEnded(ended: SideSeat & { readonly holds?: string | undefined }): string {
  return ended.holds ?? `${nameOfSeat(ended)} has seen more than movement`;
}

/**
 * Logged when a `ready` for several impulses ends before its time, and before the turn does. If it
 * ends `unseen` by the other sides, this is logged again for all when they would expect it.
 */
export const ReadyEnded = defineEvent('ready-ended', {
  about:
    'A side that stood ready has given an order, or has seen what it waited for or more than plain movement.',
  schema: z.object({
    ...seat,
    by: z.enum(['order', 'sight', 'until']),
    holds: optional(z.string()),
    unseen: flag,
  }),
  tell: (ended) =>
    ended.by === 'order'
      ? say.quiet(`${nameOfSeat(ended)} no longer stands ready.`)
      : say.note(
          `${whyEnded(ended)}, ${ended.holds ? `so ${nameOfSeat(ended)}` : 'and'} is no longer ready.`,
        ),
});

/** Logged by the order `unready`, for each `ready` that it takes back. */
export const ReadyTakenBack = defineEvent('ready-taken-back', {
  about: 'A side or a player is no longer ready, and may give orders again.',
  schema: z.object(seat),
  tell: (taken) => say.quiet(`${nameOfSeat(taken)} is no longer ready.`),
});

/** A side or a player that has said `ready`. */
export interface ReadySeat extends SideSeat {
  id: string;
  /** The ticks that it has still to let pass. */
  ticks: number;
  /** The event that first moved the clock under this `ready`. From then on the seat may give orders. */
  since?: number;
  /** Its `ready` has ended in secret, so only to the other sides does it still stand. */
  endedUnseen?: true;
  /** Its `ready` stands only in secret: for the other sides it has ended, or was never said. */
  standsUnseen?: true | undefined;
  until?: Data;
  /** A deadline made it ready, and it cannot take that back. */
  late?: true | undefined;
}

function drop(seats: ReadySeat[], goes: (seat: ReadySeat) => boolean): void {
  for (let at = seats.length; at--;) if (goes(seats[at] as ReadySeat)) seats.splice(at, 1);
}

/** The seats that have said `ready`, or that the other sides take to be so still. */
export const ReadySeats = defineState<ReadySeat[]>('ready-sides', {
  initial: () => [],
  reducers: (on) => [
    on.peek(SideReady, (seats, ready) => {
      drop(seats, ({ id }) => id === nameOfSeat(ready));
      seats.push({ id: nameOfSeat(ready), ...ready });
    }),
    on(ReadyUntil, (seats, event) => {
      const ready = byId(seats, nameOfSeat(event));
      if (ready) ready.until = event.until;
    }),
    on(ReadyKept, (seats, kept, since) =>
      seats.push({ id: nameOfSeat(kept), ...kept, since, standsUnseen: true }),
    ),
    // A view is shown a sealed order late, and that must not end a `ready` given since.
    on(ReadyEnded, (seats, event) => {
      const ended = byId(seats, nameOfSeat(event));
      if (ended?.since === undefined) return;
      if (event.unseen && !ended.standsUnseen) ended.endedUnseen = true;
      else drop(seats, ({ id }) => id === ended.id);
    }),
    on(ReadyTakenBack, (seats, taken) => drop(seats, ({ id }) => id === nameOfSeat(taken))),
    on.peek(ClockMoved, (seats, _, event) => {
      for (const seat of seats) {
        seat.ticks--;
        seat.since ??= event;
      }
      drop(seats, ({ ticks }) => ticks === 0);
    }),
    on.peek(TurnEnded, (seats) => drop(seats, () => true)),
  ],
});

/** Clock 3: the vessels that the clock waits for, present or still to arrive. Ammunition is not. */
const crewedVessels = (view: View): Vessel[] =>
  everyVessel(view).filter((ship) => isFighting(ship) && !view.get(IsExpendable, ship));

/** Crews 4: a player has their side's `ready` too, and a side has its players' once all have one. */
function hasReady(view: View, name: string, counts: (seat: ReadySeat) => boolean): boolean {
  const seats = view.read(ReadySeats);
  if (!seats.length) return false;
  const said = (id?: string): boolean => seats.some((seat) => seat.id === id && counts(seat));
  if (said(name)) return true;
  if (!hasPlayers(view)) return false;
  const side = sideOfPlayer(view, name) ?? name;
  // Crews 11: when a side runs out of time, its players still have their own.
  if (said(side) && !byId(seats, side)?.late) return true;
  if (!playersOf(view, side).some(said)) return false;
  const ships = crewedVessels(view).filter((ship) => ship.side === side);
  return ships.length > 0 && ships.every((ship) => said(playerOf(ship)));
}

/** Whether a side or a player has ended its part in this Round or impulse. */
export const isReady = (view: View, name: string): boolean =>
  hasReady(view, name, ({ endedUnseen }) => !endedUnseen);

/** Whether a side or a player may give no order until the clock moves. One that only stands ready may. */
export const mustWait = (view: View, name: string): boolean =>
  hasReady(view, name, ({ since }) => since === undefined);

/** The seat that gives a vessel its orders: its player, or else its side. */
export function seatOf(vessel: Vessel): SideSeat {
  const player = playerOf(vessel);
  return player === undefined ? { side: vessel.side } : { side: vessel.side, player };
}
