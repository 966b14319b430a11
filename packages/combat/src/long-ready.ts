import {
  AfterOrder,
  countAs,
  defineTopic,
  during,
  replace,
  secret,
  type AnyEventType,
  type EventType,
  type Hook,
  type Loading,
  type LoggedEvent,
  type Output,
  type Reading,
  type View,
} from 'enfilade/engine';
import { ClockMoved, MoveClock } from './clock.ts';
import { isOver } from './outcome.ts';
import { ReadyEnded, ReadySeats, ReadyTakenBack, SideReady } from './ready-sides.ts';
import type { ReadySeat } from './ready-sides.ts';

/** Count an event as this if a side that stands ready need not stop for it. */
export const PlainMovement = defineTopic<object>(
  'plain-movement',
  'A speed, a step, a turn or a slip, or any other event that calls for no reply.',
);

/** Counts every event of these types as `PlainMovement`. Spread it in `defines`. */
export const countAsPlain = (...events: readonly AnyEventType[]): Reading[] =>
  events.map((event) => countAs(event as EventType<unknown>, PlainMovement, () => ({})));

export const uneventful = countAsPlain(SideReady, ReadyEnded, ReadyTakenBack);

const standingReady = ({ read }: View): readonly Readonly<ReadySeat>[] =>
  read(ReadySeats).filter(({ since }) => since !== undefined);

function end(
  { side, player, endedUnseen }: Readonly<ReadySeat>,
  by: 'order' | 'sight',
  openly: boolean,
  cause?: number,
): Output {
  if (openly) return ReadyEnded({ side, player, by }, cause);
  if (endedUnseen) return undefined;
  return secret(side, ReadyEnded({ side, player, by, unseen: true }, cause));
}

/** Clock 4 and 5: the ways in which a `ready` for several impulses ends early. */
export function lapses({ tokens }: Loading): Hook[] {
  const plain = tokens
    .filter((token) => token.kind === 'reading')
    .filter(({ topic }) => topic.id === PlainMovement.id || topic.id === ClockMoved.id);
  const isPlain = ({ type, data }: LoggedEvent): boolean =>
    plain.some(({ event, read }) => event === type && read(data).length);

  /**
   * Ends a side's `ready` if it has seen more than movement, in secret if what it saw is secret.
   * A public event ends it again in public, or the others could tell that it had ended already.
   */
  function lapse(
    events: readonly LoggedEvent[],
    seat: Readonly<ReadySeat>,
    sealed = false,
  ): Output {
    const news = events.filter((event) => event.n > (seat.since ?? 0) && !isPlain(event));
    const open = news.find(({ secretTo }) => secretTo === undefined);
    const seen = open ?? news.find(({ secretTo }) => secretTo === seat.side);
    return seen && end(seat, 'sight', open !== undefined && !sealed, seen.n);
  }

  return [
    replace(MoveClock, function* (_, context, original) {
      yield original();
      const seats = standingReady(context);
      if (seats.length && !isOver(context)) yield seats.map((seat) => lapse(context.soFar(), seat));
    }),

    during(AfterOrder, ({ side, player, sealedTo, secretTo }, context) =>
      standingReady(context).map((seat) => {
        if ((sealedTo ?? seat.side) !== seat.side || isOver(context)) return undefined;
        if (seat.side !== side) return lapse(context.soFar(), seat, sealedTo !== undefined);
        const isOpen = (sealedTo ?? secretTo) === undefined;
        if ((seat.player ?? player) === player) return end(seat, 'order', isOpen);
        // Crews 4: a friend's order does not in itself end it, but what all can see of it may.
        const seen = context.soFar().filter((event) => event.secretTo === undefined);
        return sealedTo === undefined ? lapse(seen, seat) : undefined;
      }),
    ),
  ];
}
