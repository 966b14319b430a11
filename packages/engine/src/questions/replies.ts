import type { Asked, Option } from 'enfilade/event-log';
import type { Outcome, Pending } from '../battle/outcome.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { invalid, type Failure, type Refused } from '../resolve/failure.ts';
import type { Naming } from '../units/naming.ts';
import type { Misfit } from './chooser.ts';
import { relabelled } from './label.ts';
import type { OpenCommand } from './open-command.ts';

/** A question as it is put to people. The log's has ids in its label, and this has names. */
export const withNames = (asks: Asked, naming: Naming): Asked =>
  relabelled(asks, (label) => naming.inProse(label));

/** A question, in words for whoever sees it. */
export function questionInWords({ side, roll, choice }: Asked): string {
  if (roll) return `Roll ${roll.dice} for ${roll.label}.`;
  if (choice) return `Choose ${choice.label}: ${choice.options.join(', ')}.`;
  return `The battle waits for an answer from ${whoIs(side)}.`;
}

export const whoIs = (side: string | undefined): string =>
  side === undefined ? 'the referee' : `side ${side}`;

/** A refusal by the engine itself. It goes in the name of the module that the others stand on. */
export function refusal({ modules }: Rulebook, message: string): Refused {
  return { status: 'refused', rule: modules[0]?.id ?? '', message };
}

/** The failure that these unusable answers come to, if there are any. */
export function misfitFailure(
  misfits: readonly Misfit[] = [],
  rulebook: Rulebook,
): Failure | undefined {
  const foreign = misfits.find((each) => each.foreign);
  if (foreign) return refusal(rulebook, foreign.message);
  return misfits.length
    ? invalid(misfits.map(({ path, message }) => ({ path, message })))
    : undefined;
}

/** A command that waits, as its sender is told of it. */
export function pendingOf(
  { question, events }: OpenCommand,
  naming: Naming,
  answer: (value: Option) => Outcome,
): Pending {
  const asks = withNames(question.asks, naming);
  const { side, roll, choice } = asks;
  const stopped = { side, events, message: questionInWords(asks) };
  if (roll) return { status: 'needs-roll', roll, ...stopped, answer };
  if (choice) return { status: 'needs-choice', choice, ...stopped, answer };
  return { status: 'waiting', ...stopped };
}
