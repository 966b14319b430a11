import type { Asked } from 'enfilade/event-log';
import type { Naming } from '../units/naming.ts';
import type { Label } from '../plugin/context.ts';

export const spelt = (label: Label): string => (typeof label === 'function' ? label() : label);

export function whoIs({ side, players }: Asked): string {
  if (side === undefined) return 'the referee';
  return players?.length ? players.join(' or ') : `side ${side}`;
}

function inWords({ roll, choice, ...asked }: Asked): string {
  if (roll) return `Roll ${roll.dice} for ${roll.label}.`;
  if (choice) return `Choose ${choice.label}: ${choice.options.join(', ')}.`;
  return `The battle waits for an answer from ${whoIs(asked)}.`;
}

/** The same question, with its label in other words. */
export function relabelled(asks: Asked, reword: (label: string) => string): Asked {
  const { roll, choice } = asks;
  if (roll) return { ...asks, roll: { ...roll, label: reword(roll.label) } };
  return choice ? { ...asks, choice: { ...choice, label: reword(choice.label) } } : asks;
}

/** A question as it is put to people. The log's has ids in its label, and this has names. */
export function worded(logged: Asked, naming: Naming): { asks: Asked; message: string } {
  const asks = relabelled(logged, (label) => naming.inProse(label));
  return { asks, message: inWords(asks) };
}
