import type { Command, Dispatch, Effects, Question } from 'enfilade/event-log';
import { progressOf, type OpenCommand, type Progress } from '../questions/open-command.ts';
import type { Transaction } from '../resolve/transaction.ts';

type Defined<Fields> = { [Name in keyof Fields]: Exclude<Fields[Name], undefined> };

/** The fields that have a value, in their order, as a log's line holds them. */
export function defined<Fields extends object>(fields: Fields): Defined<Fields> {
  const kept: Partial<Fields> = {};
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept as Defined<Fields>;
}

/** What a command has done, less what its earlier questions already hold. */
function effectsOf(made: Transaction, before?: Progress): Effects {
  const choices = made.choices.slice(before?.choices.length);
  return {
    sealedTo: made.sealedTo,
    secretTo: made.secretTo,
    secrets: made.secrets.length ? made.secrets : undefined,
    unseals: made.unseals || undefined,
    events: before ? made.events.slice(before.events.length) : made.events,
    choices: choices.length ? choices : undefined,
    rolls: before ? made.rolls.slice(before.rolls.length) : made.rolls,
  };
}

/** The line for a command as far as it got: its next question, or else all of it. */
export function lineFor(
  n: number,
  dispatch: Dispatch,
  made: Transaction,
  open: OpenCommand | undefined,
  key: string | undefined,
): Command | Question {
  if (made.halt?.status === 'asks') {
    const [opens, { asks }] = [open ? undefined : dispatch, made.halt];
    return defined({
      kind: 'question',
      n,
      opens,
      asks,
      key,
      ...effectsOf(made, open && progressOf(open)),
    });
  }
  const { order, data, side, player, note } = dispatch;
  return defined({ kind: 'command', n, order, data, side, player, note, key, ...effectsOf(made) });
}
