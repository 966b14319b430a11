import { whoIs } from '#internal/engine';
import { listed } from 'enfilade/combat';
import type { Asked, LoggedChoice, Option, Replay, Waiting } from 'enfilade/engine';
import type { Recall } from 'enfilade/event-log';

/** A question as a report gives it. A side that is not asked has only `side`. */
export interface QuestionReport {
  /** The side that must answer, or `null` where only the referee can. */
  readonly side: string | null;
  /** Its players who may answer, where not all may. */
  readonly players?: readonly string[];
  readonly purpose?: string;
  readonly options?: readonly Option[];
  readonly dice?: string;
}

/** The question that waits, as plain data. */
export function questionOf({ side, players, roll, choice }: Asked): QuestionReport {
  return {
    side: side ?? null,
    ...(players && { players }),
    ...(roll && { purpose: roll.purpose, dice: roll.dice }),
    ...(choice && { purpose: choice.purpose, options: choice.options }),
  };
}

/** Who is asked, and for what if the reader may know, as in `side red to roll 2d6 for …`. */
export function askedInWords({ roll, choice, ...asked }: Asked): string {
  const who = whoIs(asked);
  if (roll) return `${who} to roll ${roll.dice} for ${roll.label}`;
  if (!choice) return `${who} to answer`;
  return `${who} to choose ${choice.label}: ${choice.options.join(', ')}`;
}

/** An answered choice. The other options are named only to those who were shown them. */
export function choiceInWords({ side, purpose, answer, options = [] }: LoggedChoice): string {
  const others = options.filter((option) => option !== answer).map(String);
  return `Side ${side} chooses ${purpose} ${answer}${others.length ? `, over ${listed(others)}` : ''}.`;
}

/** The answer that a take-back drops: the last that the command had had. */
function lastAnswer(before: Waiting, after: Waiting | undefined): Option | undefined {
  if (after?.asks.choice) return before.choices[after.choices.length]?.answer;
  return after?.asks.roll && before.rolls[after.rolls.length]?.total;
}

/** A cancel or a take-back in words: a headline, and then any notes. */
export function recallInWords(replay: Replay, { kind, n }: Recall): string[] {
  const before = replay.waiting(n - 1);
  if (!before || kind === 'resume') return [];
  const order = replay.tellOrder(before);
  if (kind === 'take-back') {
    const answer = lastAnswer(before, replay.waiting(n));
    const which = answer === undefined ? 'the last answer' : `the answer ${answer}`;
    return [`The referee takes back ${which} in: ${order}`];
  }
  const rolls = before.rolls.map(({ purpose, total }) => `${purpose} ${total}`);
  return [
    `The referee cancels: ${order}`,
    ...(rolls.length ? [`It had rolled ${listed(rolls)}.`] : []),
    ...before.choices.map(choiceInWords),
    `It was waiting for ${askedInWords(before.asks)}.`,
  ];
}
