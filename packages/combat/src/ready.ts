import {
  AfterOrder,
  BeforeOrder,
  defineOrder,
  during,
  handle,
  optional,
  secret,
  suggest,
  whole,
  type Context,
  type Hook,
  type Loading,
  type Output,
  type Script,
  type Sender,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { leftToReferee, offer } from './candidates.ts';
import { MoveClock } from './clock.ts';
import { everyVessel, Vessels } from './fleet.ts';
import { lapses, MinorChange, PlainMovement, uneventful } from './long-ready.ts';
import { isOver } from './outcome.ts';
import { playerOf, playersOf, sideOfPlayer } from './players.ts';
import { mustWait, nameOfSeat, ReadyEnded, ReadySeats, ReadyTakenBack } from './ready-sides.ts';
import { ReadyKept, ReadyUntil, SideReady, type ReadySeat, type SideSeat } from './ready-sides.ts';
import { LIMITS, name } from './schemas.ts';
import { UntilAwaits, UntilForm, UntilHolds, UsualReady } from './until.ts';
import { ActsAfter, allAreReady, sidesIn } from './waiting.ts';

const whose = {
  side: optional(name, 'The side that it is for. Only the referee needs this.'),
  player: optional(name, 'The player that it is for. Only the referee needs this.'),
};

/** The order `ready`. */
export const Ready = defineOrder('ready', {
  about:
    "Ends a side's or a player's part in this Round or impulse. When all are ready, the clock moves.",
  schema: (form) =>
    z.strictObject({
      ...whose,
      impulses: optional(
        whole(1, LIMITS.ticksInOrder),
        'Stands for up to this many impulses, while nothing happens but movement.',
      ),
      until: optional(form(UntilForm), 'It also lapses when one of these comes to hold.'),
      late: optional(
        z.literal(true),
        'Its time has run out, so only the referee can take this back.',
      ),
    }),
  units: () => [],
  tell: ({ side, player, impulses = 1 }, sender, sentBy) =>
    `${player ?? sentBy ?? side ?? sender ?? 'A side'} is ready${impulses > 1 ? ` for up to ${impulses} impulses` : ''}.`,
});

/** The order `unready` (crews 7). */
export const Unready = defineOrder('unready', {
  about: "Takes back a `ready`. A side's takes back its players' too.",
  schema: z.strictObject(whose),
  units: () => [],
  tell: ({ side, player }, sender, sentBy) =>
    `${player ?? sentBy ?? side ?? sender ?? 'A side'} is not ready after all.`,
});

// prettier-ignore
export const readyTokens = [
  Ready, Unready, SideReady, ReadyEnded, ReadyTakenBack, ReadySeats, ActsAfter, PlainMovement,
  UntilForm, UntilHolds, UntilAwaits, UsualReady, ReadyUntil, ReadyKept, MinorChange,
  ...uneventful,
];

/** The seat that `ready` or `unready` is for: its sender, or the one that the referee names. */
function seatMeant(context: Context, order: string, named: Sender): SideSeat {
  const { sender } = context;
  if (sender !== undefined && (named.side ?? sender) !== sender) {
    context.refuse(`Side ${sender} speaks only for itself. Leave out "side".`);
  }
  if (sender !== undefined && (named.player ?? context.player) !== context.player) {
    context.refuse(`Only the referee may say "${order}" for a player. Leave out "player".`);
  }
  const player = named.player ?? context.player;
  if (player !== undefined) {
    const side = sideOfPlayer(context, player);
    if (side !== undefined && side === (named.side ?? side)) return { side, player };
    const among = named.side === undefined ? sidesIn(context) : [named.side];
    const known = among.flatMap((each) => playersOf(context, each));
    const wayOut = known.length ? suggest(player, known) : 'Name a "side" alone.';
    const where = named.side === undefined ? 'There is' : `Side ${named.side} has`;
    return context.invalid(`${where} no player "${player}". ${wayOut}`, ['player']);
  }
  const side = named.side ?? sender;
  if (side === undefined) {
    const example = `${order}: { side: ${sidesIn(context)[0] ?? 'blue'} }`;
    return context.invalid(`The referee must say which side is ${order}, as in "${example}".`);
  }
  if (everyVessel(context).some((ship) => ship.side === side)) return { side };
  const path = named.side === undefined ? [] : ['side'];
  return context.invalid(`There is no side "${side}". ${suggest(side, sidesIn(context))}`, path);
}

const called = ({ side, player }: SideSeat): string => player ?? `Side ${side}`;

/** The other sides do not know of a player until they have seen a ship of theirs. */
const isKnown = ({ read }: View, { player }: SideSeat): boolean =>
  player === undefined || read(Vessels).some((ship) => !ship.hidden && playerOf(ship) === player);

type Said = Pick<ReadySeat, 'side' | 'player' | 'ticks' | 'late'> & {
  readonly until?: object | undefined;
};

/** The events of a `ready`, each as secret as it must be. */
function announced(view: View, { side, player, ticks, late, until }: Said): Output {
  const said = { side, player, ticks, late };
  const ready = isKnown(view, said)
    ? SideReady(said)
    : secret(side, SideReady({ ...said, standsUnseen: true }));
  return until ? [ready, secret(side, ReadyUntil({ side, player, until: { ...until } }))] : ready;
}

const ticksLeft = ({ read }: View): number =>
  read(ReadySeats).reduce((sum, { ticks }) => sum + ticks, 0);

const mayMove = (view: View): boolean => ticksLeft(view) > 0 && allAreReady(view) && !isOver(view);

/** The clock moves for as long as nobody is waited for. */
function* moveWhileReady(context: Context): Script {
  do {
    const left = ticksLeft(context);
    yield MoveClock();
    if (ticksLeft(context) === left && !isOver(context)) {
      const misuse =
        'The ruleset\'s "tick" did not end the turn, nor log an event that counts as "clock-moved".';
      context.refuse(misuse);
    }
  } while (mayMove(context));
}

/** Clock 2 to 5, and crews 4 and 7. */
export const ready = (loading: Loading): Hook[] => [
  handle(Ready, (order, context) => {
    const { impulses: ticks = 1, late, until } = order;
    const seat = seatMeant(context, Ready.id, order);
    if (late && context.sender !== undefined) {
      context.refuse('Only the referee says whose time has run out. Leave out "late".');
    }
    if (mustWait(context, nameOfSeat(seat))) context.moot(`${called(seat)} is ready already.`);
    if (until) context.keepSecret(seat.side, ['until']);
    return announced(context, { side: seat.side, player: seat.player, ticks, late, until });
  }),

  handle(Unready, function* (named, context): Script {
    const seat = seatMeant(context, Unready.id, named);
    const said = context
      .read(ReadySeats)
      .filter((each) => !each.endedUnseen && [each.id, each.side].includes(nameOfSeat(seat)));
    if (!said.length) context.moot(`${called(seat)} has no "ready" to take back.`);
    const free = said.filter(({ late }) => !late || context.sender === undefined);
    if (!free.length) {
      context.refuse(
        'A deadline gave that "ready", and only the referee can take it back (crews 11).',
      );
    }
    let cause: number | undefined;
    for (const { side, player } of free.filter(({ standsUnseen }) => !standsUnseen)) {
      cause = yield ReadyTakenBack({ side, player });
    }
    // With a cause, a secret event does not make a secret of an order that the others expect to see.
    for (const { side, player } of free.filter(({ standsUnseen }) => standsUnseen)) {
      yield secret(side, ReadyTakenBack({ side, player }, cause));
    }
  }),

  ...[Ready, Unready].flatMap((order) => [
    offer(order, 'side', ({ side }, view) => (side === undefined ? sidesIn(view) : [])),
    offer(order, 'player', ({ side, chosen }, view) =>
      side === undefined && typeof chosen.side === 'string' ? playersOf(view, chosen.side) : [],
    ),
    leftToReferee(order, 'player'),
  ]),
  offer(Ready, 'impulses', () => []),
  offer(Ready, 'until', () => []),
  offer(Ready, 'late', () => []),
  leftToReferee(Ready, 'late'),

  during(BeforeOrder, ({ order, side, player }, context) => {
    if (side === undefined || order === Unready.id) return;
    if (!mustWait(context, player ?? side) || isOver(context)) return;
    const who = called({ side, player: mustWait(context, side) ? undefined : player });
    context.refuse(`${who} is ready, and gives no more orders until the clock moves.`);
  }),

  ...lapses(loading),

  // Once a ship of theirs is seen, the others must know that a player is ready, or would wait for its count.
  during(AfterOrder, ({ sealedTo }, view) => {
    const seats = view
      .read(ReadySeats)
      .filter(
        (seat) =>
          seat.standsUnseen && (seat.since ?? sealedTo) === undefined && isKnown(view, seat),
      );
    return seats.length ? seats.map((seat) => announced(view, seat)) : undefined;
  }),

  // Any order can leave nobody to wait for, as when a side's last ship withdraws.
  during(AfterOrder, ({ sealedTo }, context) =>
    sealedTo === undefined && mayMove(context) ? moveWhileReady(context) : undefined,
  ),
];
