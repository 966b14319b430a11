import type { Battle, Outcome, SideView } from 'enfilade/engine';
import { Complaint, complaintAt, EXIT_NO } from '../complaint.ts';
import { optionTyped } from './asking.ts';

/** The options of `continue` that deal with a command that waits. */
export interface AnswerFlags {
  readonly answer?: string;
  readonly cancel?: boolean;
  readonly takeBack?: boolean;
}

/** The one of them that was given, as it is typed. */
export function answerFlagIn({ answer, cancel, takeBack }: AnswerFlags): string | undefined {
  if (takeBack) return '--take-back';
  if (cancel) return '--cancel';
  return answer === undefined ? undefined : '--answer';
}

/** Why an answer was not taken, if it was not. The question then still waits. */
export function complaintAboutAnswer(outcome: Outcome): Complaint | undefined {
  if ('events' in outcome) return undefined;
  const causes = outcome.status === 'invalid' ? outcome.problems : [outcome];
  const message = causes.map((each) => each.message).join(' ');
  const lines = [`The answer is not taken: ${message}`, 'The question still waits.'];
  if (outcome.status === 'invalid') return new Complaint(lines, { message });
  const fields = { rule: outcome.rule, message };
  return new Complaint(lines, fields, outcome.status === 'fault' ? undefined : EXIT_NO);
}

/** Does what the flags say to the command that waits: cancels it, or takes back and gives an answer. */
export function dealWithQuestion(
  battle: Battle,
  seen: Battle | SideView,
  file: string,
  flags: AnswerFlags,
): void {
  const { answer, cancel, takeBack } = flags;
  const flag = answerFlagIn(flags);
  if (!flag) return;
  if (!seen.waiting()) {
    const wayOut =
      flag === '--answer' ? 'Give a file of orders' : '--undo takes back a finished one';
    throw complaintAt({ file }, `${flag}: No command waits for an answer. ${wayOut}.`);
  }
  if (cancel) battle.cancel();
  if (takeBack && !battle.takeBack()) {
    const message = 'The command that waits has had no answer yet. --cancel cancels it.';
    throw complaintAt({ file }, `--take-back: ${message}`);
  }
  if (answer === undefined) return;
  const choice = seen.waiting()?.asks.choice;
  const value = (choice && optionTyped(choice, answer)) ?? answer.trim().replace(/^\+(?=\d)/, '');
  const complaint = complaintAboutAnswer(seen.answer(value));
  if (complaint) throw complaint;
}
