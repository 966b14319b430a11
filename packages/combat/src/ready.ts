import {
  AfterOrder,
  BeforeOrder,
  defineOrder,
  during,
  handle,
  optional,
  suggest,
  whole,
  type Context,
  type Hook,
  type Loading,
  type Script,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { offer } from './candidates.ts';
import { MoveClock } from './clock.ts';
import { isOver } from './outcome.ts';
import { mustWait, ReadyEnded, ReadySides, SideReady } from './ready-sides.ts';
import { LIMITS, name } from './schemas.ts';
import { lapses, PlainMovement, uneventful } from './long-ready.ts';
import { sidesIn, sidesNotReady } from './waiting.ts';

/** The order `ready`. */
export const Ready = defineOrder('ready', {
  about: "Ends a side's part in this Round or impulse. When all are ready, the clock moves.",
  schema: z.strictObject({
    side: optional(name, 'The side that is ready. Only the referee needs this.'),
    impulses: optional(
      whole(1, LIMITS.ticksInOrder),
      'Stands for up to this many impulses, while nothing happens but movement.',
    ),
  }),
  units: () => [],
  tell: ({ side, impulses = 1 }, sender) =>
    `${side ?? sender ?? 'A side'} is ready${impulses > 1 ? ` for up to ${impulses} impulses` : ''}.`,
});

export const readyTokens = [Ready, SideReady, ReadyEnded, ReadySides, PlainMovement, ...uneventful];

function sideMeant(context: Context, named: string | undefined): string {
  const side = named ?? context.sender;
  const sides = sidesIn(context);
  if (side === undefined) {
    const example = `ready: { side: ${sides[0] ?? 'blue'} }`;
    return context.invalid(`The referee must say which side is ready, as in "${example}".`);
  }
  if (side !== (context.sender ?? side)) {
    context.refuse(`Side ${context.sender} speaks only for itself. Leave out "side".`);
  }
  if (sides.includes(side)) return side;
  const path = named === undefined ? [] : ['side'];
  return context.invalid(`There is no side "${side}". ${suggest(side, sides)}`, path);
}

const ticksLeft = ({ read }: View): number =>
  read(ReadySides).reduce((sum, { ticks }) => sum + ticks, 0);

/** The clock moves for as long as nobody is waited for. */
function* moveWhileReady(context: Context): Script {
  for (let left = ticksLeft(context); left > 0; left = ticksLeft(context)) {
    if (isOver(context) || sidesNotReady(context).length) return;
    yield MoveClock();
    if (!isOver(context) && ticksLeft(context) === left) {
      context.refuse(
        'The ruleset\'s "tick" did not end the turn, nor log an event that counts as "clock-moved".',
      );
    }
  }
}

/** Clock 2 to 5. */
export const ready = (loading: Loading): Hook[] => [
  handle(Ready, ({ side: named, impulses: ticks = 1 }, context) => {
    const side = sideMeant(context, named);
    if (mustWait(context, side)) context.moot(`Side ${side} is ready already.`);
    return SideReady({ side, ticks });
  }),
  offer(Ready, 'side', ({ side }, view) => (side === undefined ? sidesIn(view) : [])),
  offer(Ready, 'impulses', () => []),

  during(BeforeOrder, ({ side }, context) => {
    if (side === undefined || !mustWait(context, side) || isOver(context)) return;
    context.refuse(`Side ${side} is ready, and gives no more orders until the clock moves.`);
  }),

  ...lapses(loading),

  // Any order can leave nobody to wait for, as when a side's last ship withdraws.
  during(AfterOrder, ({ sealedTo }, context) =>
    sealedTo === undefined && context.read(ReadySides).length ? moveWhileReady(context) : undefined,
  ),
];
