import type { Command, Option } from 'enfilade/event-log';
import { openCommandAt, progressOf } from '../questions/open-command.ts';
import { worded } from '../questions/words.ts';
import { mayAnswer } from '../resolve/permission.ts';
import { SECRET_ORDER } from '../views/view-filter.ts';
import type { Live } from './live.ts';
import { refusal } from './refusal.ts';
import type { Done, NeedsChoice, NeedsOther, NeedsRoll, Outcome } from './outcome.ts';

/** What came of an order that was logged, as plain data. */
type PlainOutcome = Done | Omit<NeedsRoll, 'answer'> | Omit<NeedsChoice, 'answer'> | NeedsOther;

/** What came of the order whose last entry is at this position, from its sender's log alone. */
export function outcomeAt(
  view: Live<unknown>,
  position: number,
  player = view.playedBy,
): PlainOutcome {
  const open = position === view.log.length ? view.open : openCommandAt(view, position);
  if (!open) return doneAt(view, position);
  const { side, players } = open.question.asks;
  const isAsked = player === undefined || mayAnswer(open.question.asks, { side, player });
  const put = isAsked ? open.question.asks : { side, players };
  const { asks, message } = worded(put, view.namingAt(position));
  const { roll, choice } = asks;
  const stopped = { side, ...(players && { players }), message, events: progressOf(open).events };
  if (roll) return { status: 'needs-roll', roll, ...stopped };
  if (choice) return { status: 'needs-choice', choice, ...stopped };
  return { status: 'waiting', ...stopped };
}

/** The command that ended at a position. An empty one stands for one that the view may not show. */
export function doneAt(view: Live<unknown>, position: number): Done {
  let last = position ? view.entry(position) : undefined;
  // In a view, an amendment follows a command that reveals a unit which the options name.
  if (last?.kind === 'amendment' && last.n > 1) last = view.entry(last.n - 1);
  const command: Command =
    last?.kind === 'command'
      ? last
      : { kind: 'command', n: last?.n ?? 0, order: SECRET_ORDER, data: {}, events: [], rolls: [] };
  return { status: 'done', command, events: command.events };
}

/** The outcome as a log now stands. If it is a question, its `answer` is good for that one only. */
export function outcomeNow(
  view: Live<unknown>,
  answer: (value: Option) => Outcome,
  player?: string,
): Outcome {
  const outcome = outcomeAt(view, view.log.length, player);
  if (outcome.status === 'done' || outcome.status === 'waiting') return outcome;
  const question = view.open?.question;
  return {
    ...outcome,
    answer(value: Option): Outcome {
      if (view.open?.question === question) return answer(value);
      const message = 'The battle has moved on since this was asked. Send the order again.';
      return { ...refusal(view, message), status: 'moot' };
    },
  };
}
