import {
  AfterOrder,
  countAs,
  defineTopic,
  during,
  replace,
  secret,
  type Context,
  type Hook,
  type Loading,
  type LoggedEvent,
  type Output,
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

export const uneventful = [
  countAs(SideReady, PlainMovement, () => ({})),
  countAs(ReadyEnded, PlainMovement, () => ({})),
];

const standing = ({ read }: View): readonly Readonly<ReadySide>[] =>
  read(ReadySides).filter(({ since }) => since !== undefined);

/** Clock 4 and 5: the ways in which a `ready` for several impulses ends early. */
export function lapses({ tokens }: Loading): Hook[] {
  const plain = tokens
    .filter((token) => token.kind === 'reading')
    .filter(({ topic }) => topic.id === PlainMovement.id || topic.id === ClockMoved.id);
  const isPlain = ({ type, data }: LoggedEvent): boolean =>
    plain.some(({ event, read }) => event === type && read(data).length);

  /** A side stops only for what it can see, and its stopping is as secret as that is. */
  function lapse({ soFar }: Context, side: string, since = 0): Output {
    const news = soFar().filter((event) => event.n > since && !isPlain(event));
    const open = news.find(({ secretTo }) => secretTo === undefined);
    const seen = open ?? news.find(({ secretTo }) => secretTo === side);
    if (!seen) return undefined;
    const ended = ReadyEnded({ side, by: 'sight' }, seen.n);
    return open ? ended : secret(side, ended);
  }

  return [
    replace(MoveClock, function* (_, context, original) {
      yield original();
      const sides = standing(context);
      if (sides.length && !isOver(context))
        yield sides.map(({ id, since }) => lapse(context, id, since));
    }),

    during(AfterOrder, ({ side: sender, sealedTo, secretTo }, context) =>
      standing(context).map(({ id: side, since }) => {
        if ((sealedTo ?? secretTo ?? side) !== side || isOver(context)) return undefined;
        if (side !== sender) return lapse(context, side, since);
        const ended = ReadyEnded({ side, by: 'order' });
        return secretTo === undefined ? ended : secret(side, ended);
      }),
    ),
  ];
}
