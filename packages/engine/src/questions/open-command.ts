import type { Answer, Dispatch, Effects, Entry, LoggedRoll, Question } from 'enfilade/event-log';
import { overlaid } from '../dice/roller.ts';

/** A question, and its answer once it has one. */
interface Exchange {
  question: Question;
  answer?: Answer | undefined;
}

/**
 * A command that waits, as the lines since its first question tell it. Whatever reports such a
 * command is made from this. Its own `answer` counts only once another line follows it.
 */
export interface OpenCommand extends Exchange {
  readonly dispatch: Dispatch;
  /** The questions before the one that waits. */
  readonly answered: Exchange[];
  /** Rolls from before a take-back or a cancel. They fall the same way again. */
  earlierRolls: readonly LoggedRoll[];
}

/** What a command has done before the question that waits. */
export type Progress = Required<Pick<Effects, 'events' | 'rolls' | 'choices'>>;

export function progressOf(open: OpenCommand): Progress {
  const lines = [...open.answered, open].map(({ question }) => question);
  return {
    events: lines.flatMap(({ events }) => events),
    rolls: lines.flatMap(({ rolls }) => rolls),
    choices: lines.flatMap(({ choices = [] }) => choices),
  };
}

/** Every roll that the dice have decided for it. */
export const rollsThrown = (open: OpenCommand): LoggedRoll[] =>
  overlaid(open.earlierRolls, progressOf(open).rolls);

const KEEPS_WAITING: readonly string[] = ['question', 'answer', 'take-back', 'amendment'];

/** What waits after one more entry. `open` is changed in place. */
export function openAfter(open: OpenCommand | undefined, entry: Entry): OpenCommand | undefined {
  if (entry.kind === 'question' && entry.opens) {
    return { dispatch: entry.opens, question: entry, answered: [], earlierRolls: [] };
  }
  if (!open || !KEEPS_WAITING.includes(entry.kind)) return undefined;
  if (entry.kind === 'answer') open.answer = entry;
  if (entry.kind === 'question') {
    open.answered.push({ question: open.question, answer: open.answer });
    Object.assign(open, { question: entry, answer: undefined });
  }
  if (entry.kind === 'take-back' && open.answered.length) {
    open.earlierRolls = rollsThrown(open);
    Object.assign(open, open.answered.pop(), { answer: undefined });
  }
  return open;
}

/** The command that waits after a position of a log, if one does. */
export function openCommandAt(
  log: { entry(n: number): Entry },
  position: number,
): OpenCommand | undefined {
  const lines: Entry[] = [];
  for (let n = position; n > 0; n--) {
    const entry = log.entry(n);
    if (!KEEPS_WAITING.includes(entry.kind)) break;
    lines.push(entry);
    if (entry.kind === 'question' && entry.opens) break;
  }
  return lines.reduceRight(openAfter, undefined);
}
