import { byId, defineEvent, defineState, say, type View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { ClockMoved } from './clock.ts';
import { TurnEnded } from './events.ts';

const side = z.string();

/** Logged by the order `ready`. */
export const SideReady = defineEvent('side-ready', {
  about: 'A side has ended its part, for up to that many ticks of the clock.',
  schema: z.object({ side, ticks: z.int() }),
  tell: ({ side }) => say.quiet(`${side} is ready.`),
});

/**
 * Logged when a `ready` for several impulses ends before its time, and before the turn does. If it
 * ends `unseen` by the other sides, this is logged again for all when they would expect it.
 */
export const ReadyEnded = defineEvent('ready-ended', {
  about: 'A side that stood ready has given an order, or has seen more than plain movement.',
  schema: z.object({ side, by: z.enum(['order', 'sight']), unseen: z.optional(z.literal(true)) }),
  tell: ({ side, by }) =>
    by === 'order'
      ? say.quiet(`${side} no longer stands ready.`)
      : say.note(`${side} has seen more than movement, and is no longer ready.`),
});

/** A side that is ready. */
export interface ReadySide {
  id: string;
  /** The ticks that it has still to let pass. */
  ticks: number;
  /** The event that first moved the clock under this `ready`. From then on the side may give orders. */
  since?: number;
  /** Its `ready` has ended in secret, so only to the other sides does it still stand. */
  endedUnseen?: true;
}

function drop(sides: ReadySide[], goes: (side: ReadySide) => boolean): void {
  if (sides.some(goes)) sides.splice(0, sides.length, ...sides.filter((each) => !goes(each)));
}

/** The sides that are ready, or that the others take to be. */
export const ReadySides = defineState<ReadySide[]>('ready-sides', {
  initial: () => [],
  reducers: (on) => [
    on(SideReady, (sides, { side, ticks }) => {
      drop(sides, ({ id }) => id === side);
      sides.push({ id: side, ticks });
    }),
    // A view is shown a sealed order late, and that must not end a `ready` given since.
    on(ReadyEnded, (sides, { side, unseen }) => {
      const ended = byId(sides, side);
      if (ended?.since === undefined) return;
      if (unseen) ended.endedUnseen = true;
      else drop(sides, ({ id }) => id === side);
    }),
    on(ClockMoved, (sides, _, event) => {
      for (const side of sides) {
        side.ticks--;
        side.since ??= event;
      }
      drop(sides, ({ ticks }) => ticks === 0);
    }),
    on(TurnEnded, (sides) => drop(sides, () => true)),
  ],
});

/** Whether a side has ended its part in this Round or impulse. */
export const isReady = ({ read }: View, side: string): boolean =>
  read(ReadySides).some(({ id, endedUnseen }) => id === side && !endedUnseen);

/** Whether a side may give no order until the clock moves. One that only stands ready may. */
export const mustWait = ({ read }: View, side: string): boolean =>
  read(ReadySides).some(({ id, since }) => id === side && since === undefined);
