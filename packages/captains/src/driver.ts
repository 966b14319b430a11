// Whose captain moves next, and what comes of its decision. `autoplay`, the host and the page all
// go by this, so that one battle and seed give one log wherever it is played.
import { Clock, waitingFor } from 'enfilade/combat';
import { derivedSeed } from 'enfilade/engine';
import type { Battle, Done, Fault, Pending, SendOptions } from 'enfilade/engine';
import type { Answer, PickedOrder } from './captain.ts';
import { CaptainError } from './decide.ts';
import { captainSeed, steadySeed } from './seeds.ts';
import { commandsThisTick } from './this-tick.ts';

/** A seat that the computer plays. */
export interface CaptainSeat {
  readonly side: string;
  /** The captain's id. */
  readonly captain: string;
}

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
  const last = commandsThisTick(battle).at(-1)?.side;
  const now = battle.state.get(Clock, undefined)?.label;
  const lot = ({ side, seed }: Task): string => (side === last ? '' : derivedSeed(seed, `${now}`));
  return tasks.toSorted((one, other) => (lot(one) < lot(other) ? -1 : 1));
}

/** A captain that waited although it had to move would also wait where it may. */
const repeats = (task: Task, earlier: Task): boolean =>
  task.side === earlier.side &&
  task.captain === earlier.captain &&
  task.seen === earlier.seen &&
  (task.mayWait || !earlier.mayWait);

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
  const sides = waitingFor(battle);
  const awaited = seats.filter(({ side }) => sides.includes(side));
  if (!awaited.length) return undefined;
  const base = seed ?? steadySeed(battle);
  const tasks = inTurn(
    battle,
    awaited.map(({ side, captain }) => ({
      side,
      captain,
      seed: captainSeed(battle, side, base),
      mayWait: true,
      seen: battle.side(side).log.length,
    })),
  );
  // If only captains are waited for, and each waits for another, the first must go ahead.
  const forced = awaited.length < sides.length ? [] : tasks;
  return [...tasks, ...forced.map((task) => ({ ...task, mayWait: false }))].find(
    (task) => !passed.some((earlier) => repeats(task, earlier)),
  );
}

/** Sends a decision from its seat. Throws a `CaptainError` if it is refused. */
export function carryOut(
  battle: Battle,
  { side, captain }: CaptainSeat,
  decision: PickedOrder | Answer,
  { ask, key }: Pick<SendOptions, 'ask' | 'key'> = {},
): Move | Fault {
  const view = battle.side(side);
  const outcome =
    'answer' in decision
      ? view.answer(decision.answer, { key })
      : view.sendRaw(decision.order, decision.data, { note: decision.reason, ask, key });
  if ('events' in outcome) return { side, captain, decision, outcome };
  if (outcome.status === 'fault') return outcome;
  const what = 'answer' in decision ? `answer "${decision.answer}"` : `order "${decision.order}"`;
  throw new CaptainError(captain, side, `gave the ${what}, which failed: ${outcome.message}`);
}
