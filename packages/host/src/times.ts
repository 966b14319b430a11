// Crews 11, with no clock and no store. A seat's time follows from its own side's view, so that a
// countdown tells it no secret.
import type { TimeLeft } from 'enfilade/client';
import { ClockMoved, nameOfSeat, Ready, sidesIn, TurnEnded, whoseMove } from 'enfilade/combat';
import type { SideSeat } from 'enfilade/combat';
import type { Battle, Entry, SideView } from 'enfilade/engine';
import { captainOf, type Seat } from './seats.ts';

/** How long a seat has been waited for in this tick, or for one question. */
interface Wait extends SideSeat {
  /** The question's entry in its side's log. */
  readonly question?: number | undefined;
  readonly used: number;
  readonly running: boolean;
}

/** What a side has seen people do: something in this turn, nothing yet, or nothing for a whole turn. */
type Activity = 'played' | 'quiet' | 'paused';

interface SideTimes {
  readonly side: string;
  readonly activity: Activity;
  readonly waits: readonly Wait[];
}

/** A battle's deadline, and how much of it each seat has used, in milliseconds. It is plain JSON. */
export interface Times {
  readonly deadline: number;
  /** How many of the log's entries it has taken in, and the hash of the last. */
  readonly read: number;
  readonly head: string;
  readonly sides: readonly SideTimes[];
  /** Differs at each writing, so that a host can tell what another has written. */
  readonly stamp?: string;
}

const isLate = (entry: Entry): boolean =>
  entry.kind === 'command' && entry.order === Ready.id && entry.data.late === true;

/** Every request has a key, and what a deadline does has none. */
function isByPerson(entry: Entry, seats: readonly Seat[]): boolean {
  if (entry.kind === 'undo' || entry.kind === 'cancel') return true;
  if (!('key' in entry) || entry.key === undefined) return false;
  const { side, player } = (entry.kind === 'question' ? entry.opens : entry) ?? {};
  return side === undefined || captainOf({ side, player }, seats) === undefined;
}

/** A side's times, once it has seen what an entry of the whole log shows it. */
function afterEntry(
  times: SideTimes,
  battle: Battle,
  n: number,
  seats: readonly Seat[],
): SideTimes {
  const view = battle.side(times.side);
  if (view.positionOf(n) === view.positionOf(n - 1)) return times;
  const entry = battle.entry(n, false);
  const events = entry.kind === 'command' ? entry.events : [];
  let { activity, waits } = times;

  if (isByPerson(entry, seats)) activity = 'played';
  // Another side's time has run, so somebody there has acted in secret.
  else if (isLate(entry) && activity === 'paused') activity = 'quiet';
  for (const { type } of events) {
    if (type === TurnEnded.id) activity = activity === 'played' ? 'quiet' : 'paused';
  }

  const hasMoved = events.some((event) => battle.rulebook.readAs(ClockMoved, event).length);
  if (hasMoved || entry.kind === 'undo') waits = [];
  // If the referee takes a deadline's `ready` back, the seat must have time to use that.
  if (entry.kind === 'command' && isLate(entry)) {
    waits = waits.filter((wait) => nameOfSeat(wait) !== (entry.data.player ?? entry.data.side));
  }
  return { side: times.side, activity, waits };
}

/** The waits that run in a view. A question has a time of its own, unless the seat's own order raised it. */
function waitsIn(view: SideView, seats: readonly Seat[]): Omit<Wait, 'used' | 'running'>[] {
  const waiting = view.waiting();
  if (waiting && !waiting.asks.choice) return [];
  const movers = whoseMove(view);
  // A captain lets people go first, and must not run out of time with them.
  const people = movers.filter((seat) => captainOf(seat, seats) === undefined);
  return (people.length ? people : movers)
    .filter(({ side }) => side === view.side)
    .map(({ side, player }) => {
      const isOwn = waiting?.side === side && waiting.player === player;
      const isApart = waiting && (!isOwn || waiting.order === Ready.id);
      return { side, player, question: isApart ? view.log.length : undefined };
    });
}

/** Runs the time of each seat that can act, and stops the rest. */
function withWaits(
  { side, activity, waits }: SideTimes,
  view: SideView,
  seats: readonly Seat[],
): SideTimes {
  const running = (activity === 'paused' ? [] : waitsIn(view, seats)).map((wait) => {
    const before = waits.find(
      (old) => old.player === wait.player && old.question === wait.question,
    );
    return { ...wait, used: before?.used ?? 0, running: true };
  });
  const stopped = waits
    .filter(({ question }) => question === undefined)
    .filter(({ player }) => !running.some((now) => now.player === player && !now.question))
    .map((wait) => ({ ...wait, running: false }));
  return { side, activity, waits: [...running, ...stopped] };
}

/** The times, with what has been logged since they were worked out. */
export function caughtUp(times: Times, battle: Battle, seats: readonly Seat[]): Times {
  const { length, head } = battle.log;
  if (head === times.head) return times;
  const sides = sidesIn(battle.state).map((side) => {
    // A battle that goes on from a log may begin in the middle of a turn.
    const activity = times.read ? 'played' : 'quiet';
    let now: SideTimes = times.sides.find((old) => old.side === side) ?? {
      side,
      activity,
      waits: [],
    };
    for (let n = times.read + 1; n <= length; n++) now = afterEntry(now, battle, n, seats);
    return withWaits(now, battle.side(side), seats);
  });
  return { ...times, read: length, head, sides };
}

export const firstTimes = (deadline: number, battle: Battle, seats: readonly Seat[]): Times =>
  caughtUp({ deadline, read: battle.log.length, head: '', sides: [] }, battle, seats);

/** The times, so many milliseconds later. */
export const later = (times: Times, elapsed: number): Times => ({
  ...times,
  sides: times.sides.map((side) => ({
    ...side,
    waits: side.waits.map((wait) =>
      wait.running ? { ...wait, used: Math.max(0, wait.used + elapsed) } : wait,
    ),
  })),
});

/** The waits that run, the longest first. */
export const runningIn = ({ sides }: Times): Wait[] =>
  sides
    .flatMap(({ waits }) => waits.filter(({ running }) => running))
    .sort((one, other) => other.used - one.used);

/** The seat whose time has run out, if there is one. */
export const dueIn = (times: Times): SideSeat | undefined =>
  runningIn(times).find(({ used }) => used >= times.deadline);

/** What a seat is told. A side may act for its players, so it has the shortest of their times. */
export function timeLeftFor(
  times: Times | undefined,
  { side, player }: Seat,
): TimeLeft | undefined {
  const own = times?.sides.find((each) => each.side === side);
  if (!times || !own) return undefined;
  const { deadline } = times;
  const { used = 0, running = false } =
    runningIn(times).find((wait) => wait.side === side && (!player || wait.player === player)) ??
    own.waits.find((wait) => wait.player === player) ??
    {};
  return { deadline, left: Math.max(0, deadline - used), running };
}
