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
import { ReadyEnded, ReadySides, SideReady, type ReadySide } from './ready-sides.ts';

/** Count an event as this if a side that stands ready need not stop for it. */
export const PlainMovement = defineTopic<object>(
  'plain-movement',
  'A speed, a step, a turn or a slip, or any other event that calls for no reply.',
);

/** Counts every event of these types as `PlainMovement`. Spread it in `defines`. */
export const countAsPlain = (...events: readonly AnyEventType[]): Reading[] =>
  events.map((event) => countAs(event as EventType<unknown>, PlainMovement, () => ({})));

export const uneventful = countAsPlain(SideReady, ReadyEnded);

const standingReady = ({ read }: View): readonly Readonly<ReadySide>[] =>
  read(ReadySides).filter(({ since }) => since !== undefined);

function end(
  { id: side, endedUnseen }: Readonly<ReadySide>,
  by: 'order' | 'sight',
  openly: boolean,
  cause?: number,
): Output {
  if (openly) return ReadyEnded({ side, by }, cause);
  return endedUnseen ? undefined : secret(side, ReadyEnded({ side, by, unseen: true }, cause));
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
  function lapse({ soFar }: Context, side: Readonly<ReadySide>, sealed = false): Output {
    const news = soFar().filter((event) => event.n > (side.since ?? 0) && !isPlain(event));
    const open = news.find(({ secretTo }) => secretTo === undefined);
    const seen = open ?? news.find(({ secretTo }) => secretTo === side.id);
    return seen && end(side, 'sight', open !== undefined && !sealed, seen.n);
  }

  return [
    replace(MoveClock, function* (_, context, original) {
      yield original();
      const sides = standingReady(context);
      if (sides.length && !isOver(context)) yield sides.map((side) => lapse(context, side));
    }),

    during(AfterOrder, ({ side: sender, sealedTo, secretTo }, context) =>
      standingReady(context).map((side) => {
        if ((sealedTo ?? side.id) !== side.id || isOver(context)) return undefined;
        if (side.id !== sender) return lapse(context, side, sealedTo !== undefined);
        return end(side, 'order', (sealedTo ?? secretTo) === undefined);
      }),
    ),
  ];
}
