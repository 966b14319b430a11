import { answer, defineState, replace, secret, type Hook, type View } from 'enfilade/engine';
import type { Output, Script } from 'enfilade/engine';
import { ClockMoved, MoveClock } from './clock.ts';
import { isOver } from './outcome.ts';
import { nameOfSeat, ReadyEnded, ReadyKept, ReadySeats, whyEnded } from './ready-sides.ts';
import type { ReadySeat, SideSeat } from './ready-sides.ts';
import { takeOut } from './ship-state.ts';
import { shipsOfSeat, UntilHolds, UsualReady } from './until.ts';

/** The seats whose `ready` has lapsed in this tick, and why. */
const Woken = defineState<{ id: string; why: string }[]>('woken', {
  initial: () => [],
  reducers: (on) => [
    on(ReadyEnded, (woken, ended) => {
      if (ended.by !== 'order') woken.push({ id: nameOfSeat(ended), why: `${whyEnded(ended)}.` });
    }),
    on(ReadyKept, (woken, kept) => takeOut(woken, nameOfSeat(kept))),
    on.peek(ClockMoved, (woken) => void (woken.length && woken.splice(0))),
  ],
});

/** Why a seat's standing `ready` has lapsed in this tick, as a sentence, if this view shows that it has. */
export function whyWoken(view: View, seat: SideSeat): string | undefined {
  if (!view.get(UsualReady, seat).impulses) return undefined;
  return view.read(Woken).find(({ id }) => id === nameOfSeat(seat) || id === seat.side)?.why;
}

/** What holds of a seat's `until`. */
function holding(view: View, seat: Readonly<ReadySeat>, asBegun: boolean): readonly string[] {
  if (!seat.until || seat.endedUnseen) return [];
  return view.get(UntilHolds, { until: seat.until, ships: shipsOfSeat(view, seat), asBegun });
}

function* watchOver(view: View, tick: Output): Script {
  const held = new Map(
    view.read(ReadySeats).map((seat) => [seat.id, new Set(holding(view, seat, true))]),
  );
  yield tick;
  if (isOver(view)) return;
  for (const seat of view.read(ReadySeats)) {
    const { id, side, player } = seat;
    const holds = holding(view, seat, false).find((each) => !held.get(id)?.has(each));
    if (holds) yield secret(side, ReadyEnded({ side, player, by: 'until', holds, unseen: true }));
  }
}

const waking = replace(MoveClock, (_, view, original) =>
  view.read(ReadySeats).some(({ until }) => until) ? watchOver(view, original()) : original(),
);

/**
 * Crews 8, for a ruleset whose turns have so many `ticks`: a `ready` lapses by its `until`, and the
 * usual one may stand for the whole turn. Spread its `defines` and its `rules` into yours.
 */
export const watches = {
  defines: [Woken],
  rules: (ticks: number): Hook[] => [waking, answer(UsualReady, () => ({ impulses: ticks }))],
} as const;
