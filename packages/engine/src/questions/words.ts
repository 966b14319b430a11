import type { Asked } from 'enfilade/event-log';
import type { Naming } from '../units/naming.ts';
import { relabelled } from './label.ts';

export const whoIs = (side: string | undefined): string =>
  side === undefined ? 'the referee' : `side ${side}`;

function inWords({ side, roll, choice }: Asked): string {
  if (roll) return `Roll ${roll.dice} for ${roll.label}.`;
  if (choice) return `Choose ${choice.label}: ${choice.options.join(', ')}.`;
  return `The battle waits for an answer from ${whoIs(side)}.`;
}

/** A question as it is put to people. The log's has ids in its label, and this has names. */
export function worded(logged: Asked, naming: Naming): { asks: Asked; message: string } {
  const asks = relabelled(logged, (label) => naming.inProse(label));
  return { asks, message: inWords(asks) };
}
