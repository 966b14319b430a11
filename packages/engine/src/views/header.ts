import type { DiceRecord, Header } from 'enfilade/event-log';
import { seenBy } from '../units/edits.ts';

export const seedless = ({ seed, ...dice }: DiceRecord): DiceRecord => dice;

/** A header as one side may see it: no seed, and none of the setup that is another's secret. */
export function headerFor(side: string, { secrets, ...header }: Header): Header {
  const setup = seenBy(side, header.setup, secrets);
  return { ...header, dice: seedless(header.dice), setup, view: side };
}
