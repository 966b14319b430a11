import {
  AfterOrder,
  countAs,
  defineTopic,
  during,
  replace,
  secret,
  type AnyEventType,
  type Context,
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
import {
  ReadyEnded,
  ReadyKept,
  ReadySeats,
  ReadyTakenBack,
  ReadyUntil,
  SideReady,
} from './ready-sides.ts';
import type { ReadySeat } from './ready-sides.ts';
import { countsAs } from './topics.ts';

/** Count an event as this if a side that stands ready need not stop for it. */
export const PlainMovement = defineTopic<object>(
  'plain-movement',
  'A speed, a step, a turn or a slip, or any other event that calls for no reply.',
);

/** Counts every event of these types as `PlainMovement`. Spread it in `defines`. */
export const countAsPlain = (...events: readonly AnyEventType[]): Reading[] =>
  events.map((event) => countAs(event as EventType<unknown>, PlainMovement, () => ({})));

/** Count an event as this if it ends a standing `ready`, but not one with an `until` (crews 9). */
export const MinorChange = defineTopic<object>(
  'minor-change',
  'More than movement, but not worth stopping a side that has said what it waits for.',
);

export const uneventful = countAsPlain(
  SideReady,
  ReadyUntil,
  ReadyKept,
  ReadyEnded,
  ReadyTakenBack,
);

const standingReady = ({ read }: View): readonly Readonly<ReadySeat>[] =>
  read(ReadySeats).filter(({ since }) => since !== undefined);

function end(
  { side, player, endedUnseen, standsUnseen }: Readonly<ReadySeat>,
  by: 'order' | 'sight',
  openly: boolean,
  cause?: number,
): Output {
  if (openly && !standsUnseen) return ReadyEnded({ side, player, by }, cause);
  if (endedUnseen) return undefined;
  return secret(side, ReadyEnded({ side, player, by, unseen: true }, cause));
}

/** Clock 4, 5 and 7: the ways in which a `ready` for several impulses ends early. */
export function lapses({ tokens }: Loading): Hook[] {
  const isPlain = countsAs(tokens, PlainMovement, ClockMoved);
  const isMinor = countsAs(tokens, MinorChange);
  const newsIn = ({ soFar }: Context): LoggedEvent[] => soFar().filter((each) => !isPlain(each));

  /**
   * Ends a side's `ready` if it has seen more than movement, in secret if what it saw is secret.
   * A public event ends it again in public, or the others could tell that it had ended already.
   * A minor change too ends it in public, or they could tell that it has an `until`.
   */
  function lapse(
    allNews: readonly LoggedEvent[],
    seat: Readonly<ReadySeat>,
    sealed = false,
  ): Output {
    const news = allNews.filter((event) => event.n > (seat.since ?? 0));
    if (!news.length) return undefined;
    const { side, player, ticks, until, late } = seat;
    const seen = news.filter(({ secretTo = side }) => secretTo === side);
    const open = seen.find(({ secretTo }) => secretTo === undefined);
    const openly = open !== undefined && !sealed;
    if (!until || seat.endedUnseen || !seen.every(isMinor)) {
      return seen[0] && end(seat, 'sight', openly, (open ?? seen[0]).n);
    }
    if (!openly || seat.standsUnseen) return undefined;
    const kept = ReadyKept({ side, player, ticks, until, late }, open.n);
    return [end(seat, 'sight', true, open.n), secret(side, kept)];
  }

  return [
    replace(MoveClock, function* (_, context, original) {
      yield original();
      const seats = standingReady(context);
      const news = seats.length ? newsIn(context) : [];
      const endings = seats.map((seat) => lapse(news, seat));
      if (endings.some(Boolean) && !isOver(context)) yield endings;
    }),

    during(AfterOrder, ({ side, player, sealedTo, secretTo }, context) => {
      const seats = standingReady(context);
      if (!seats.length) return undefined;
      const news = newsIn(context);
      const endings = seats.map((seat) => {
        if ((sealedTo ?? seat.side) !== seat.side) return undefined;
        if (seat.side !== side) return lapse(news, seat, sealedTo !== undefined);
        const isOpen = (sealedTo ?? secretTo) === undefined;
        if ((seat.player ?? player) === player) return end(seat, 'order', isOpen);
        // Crews 4: a friend's order does not in itself end it, but what all can see of it may.
        const seen = news.filter((event) => event.secretTo === undefined);
        return sealedTo === undefined ? lapse(seen, seat) : undefined;
      });
      return endings.some(Boolean) && !isOver(context) ? endings : undefined;
    }),
  ];
}
