// Whose captain moves next, and what comes of its decision. `autoplay`, the host and the page all
// go by this, so that one battle and seed give one log wherever it is played.
import { Clock, nameOfSeat, seatsAwaited, whoseMove, type SideSeat } from 'enfilade/combat';
import { derivedSeed } from 'enfilade/engine';
import type { Battle, Done, Fault, Pending, SendOptions } from 'enfilade/engine';
import type { Answer, PickedOrder } from './captain.ts';
import { CaptainError } from './decide.ts';
import { plays, type CaptainSeat } from './seats.ts';
import { captainSeed, steadySeed } from './seeds.ts';
import { commandsThisTick } from './this-tick.ts';

/** A decision that is wanted of a seat's captain. */
export interface Task extends CaptainSeat {
  readonly seed: string;
  readonly mayWait: boolean;
  /** How many entries of the seat's view it is decided on. */
  readonly seen: number;
}

/** A captain's order or answer, which is now in the log. */
export interface Move {
  readonly side: string;
  /** The player whose seat it has, if it does not play the whole side. */
  readonly player?: string | undefined;
  /** The captain's id. */
  readonly captain: string;
  readonly decision: PickedOrder | Answer;
  /** What came of it, as that side was told. */
  readonly outcome: Done | Pending;
}

/** Whether a task's seat has seen nothing new since it was set. A decision stands only so long. */
export const isCurrent = (battle: Battle, { side, seen }: Task): boolean =>
  battle.side(side).log.length === seen;

/**
 * A seat plays on until it waits or is ready. Lots are drawn for each tick, so that no seat always
 * shoots first or steers last. It all follows from the log, so play can stop anywhere.
 */
function inTurn(battle: Battle, tasks: readonly Task[]): readonly Task[] {
  if (tasks.length < 2) return tasks;
  const last = commandsThisTick(battle).at(-1) ?? {};
  const now = battle.state.get(Clock, undefined)?.label;
  const lot = (task: Task): string => (plays(task, last) ? '' : derivedSeed(task.seed, `${now}`));
  return tasks.toSorted((one, other) => (lot(one) < lot(other) ? -1 : 1));
}

/** A captain that waited although it had to move would also wait where it may. */
const repeats = (task: Task, earlier: Task): boolean =>
  nameOfSeat(task) === nameOfSeat(earlier) &&
  task.captain === earlier.captain &&
  task.seen === earlier.seen &&
  (task.mayWait || !earlier.mayWait);

const hasCaptain = (seats: readonly CaptainSeat[], seat: SideSeat): boolean =>
  seats.some((each) => plays(each, seat));

/** A question that several may answer is for the one who gave the order, or else for a person. */
function wantedOf(battle: Battle, seats: readonly CaptainSeat[]): SideSeat[] {
  const awaited = seatsAwaited(battle);
  const waiting = battle.waiting();
  if (!waiting) return awaited;
  const sender = awaited.filter(({ player }) => player === waiting.player);
  if (sender.length) return sender;
  return awaited.every((seat) => hasCaptain(seats, seat)) ? awaited : [];
}

/** Those who could end a standstill. Where players act apart, one behind a higher count cannot. */
function couldGoAhead(battle: Battle, seats: readonly CaptainSeat[]): SideSeat[] {
  const awaited = seatsAwaited(battle);
  const actsApart = ({ side, player }: SideSeat): boolean =>
    player !== undefined && !hasCaptain(seats, { side });
  return awaited.some(actsApart) ? whoseMove(battle) : awaited;
}

/**
 * The next decision that a battle wants of these seats, if any. `passed` are the tasks that have led
 * to no move: none is set again until its seat has seen something new.
 */
export function nextTask(
  battle: Battle,
  seats: readonly CaptainSeat[],
  passed: readonly Task[],
  seed?: string,
): Task | undefined {
  const wanted = wantedOf(battle, seats);
  const awaited = seats.filter((seat) => wanted.some((each) => plays(seat, each)));
  if (!awaited.length) return undefined;
  const base = seed ?? steadySeed(battle);
  const tasks = inTurn(
    battle,
    awaited.map(({ side, player, captain }) => ({
      side,
      ...(player !== undefined && { player }),
      captain,
      seed: captainSeed(battle, player ?? side, base),
      mayWait: true,
      seen: battle.side(side).log.length,
    })),
  );
  const isNew = (task: Task): boolean => !passed.some((earlier) => repeats(task, earlier));
  if (tasks.some(isNew)) return tasks.find(isNew);
  // If only captains can act, and each waits for another, the first must go ahead.
  const able = couldGoAhead(battle, seats);
  if (!able.every((seat) => hasCaptain(seats, seat))) return undefined;
  return tasks
    .filter((task) => able.some((seat) => plays(task, seat)))
    .map((task) => ({ ...task, mayWait: false }))
    .find(isNew);
}

/** Sends a decision from its seat. Throws a `CaptainError` if it is refused. */
export function carryOut(
  battle: Battle,
  { side, player, captain }: CaptainSeat,
  decision: PickedOrder | Answer,
  { ask, key }: Pick<SendOptions, 'ask' | 'key'> = {},
): Move | Fault {
  const view = battle.side(side);
  const outcome =
    'answer' in decision
      ? view.answer(decision.answer, { player, key })
      : view.sendRaw(decision.order, decision.data, { player, note: decision.reason, ask, key });
  if ('events' in outcome)
    return { side, ...(player !== undefined && { player }), captain, decision, outcome };
  if (outcome.status === 'fault') return outcome;
  const what = 'answer' in decision ? `answer "${decision.answer}"` : `order "${decision.order}"`;
  throw new CaptainError(captain, side, `gave the ${what}, which failed: ${outcome.message}`, {
    player,
  });
}
