// A decision that is made on another thread, where a captain that stalls can be cut off.
import type { AnyRule, Battle } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import type { Captain, Decision } from './captain.ts';
import { CaptainError, decide } from './decide.ts';
import type { Task } from './driver.ts';

/** One decision that is wanted of a captain, as plain data. It holds no secret of another side's. */
export interface CaptainTask {
  /** The captain's id. */
  readonly captain: string;
  readonly side: string;
  readonly player?: string | undefined;
  /** The side's log, as text. */
  readonly view: string;
  readonly seed: string;
  readonly mayWait: boolean;
}

/** Has a captain decide, somewhere that a stall cannot hold up the host. */
export type AskCaptain = (task: CaptainTask) => Promise<Decision>;

/** Sends a task off with its seat's view. Whatever goes wrong comes back as a `CaptainError`. */
export function askFor(
  battle: Battle,
  { seen, ...task }: Task,
  ask: AskCaptain,
): Promise<Decision> {
  const view = battle.side(task.side).log.upTo(seen).text();
  return ask({ ...task, view }).catch((cause: unknown) => {
    throw new CaptainError(task.captain, task.side, messageOf(cause), {
      cause,
      player: task.player,
    });
  });
}

/** The other thread's part. What it throws leaves out who failed, since `askFor` adds that. */
export function decideTask(
  { captain: id, side, player, view, seed, mayWait }: CaptainTask,
  rules: readonly AnyRule[],
  captains: readonly Captain[],
): Decision {
  const captain = captains.find((each) => each.id === id);
  if (!captain) throw new Error('is not at hand. Load the plugin that exports it.');
  try {
    return decide(view, { rules, captain, player, seed, mayWait });
  } catch (error) {
    const who = new CaptainError(id, side, '', { player }).message;
    throw new Error(messageOf(error).replace(who, ''), { cause: error });
  }
}
