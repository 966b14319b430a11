import type { Header } from 'enfilade/event-log';
import { seenBy } from '../units/edits.ts';
import { ViewTerms } from './view-terms.ts';

/** A header as one side may see it: no seed, and none of the setup that is another's secret. */
export function headerFor(side: string, { secrets, ...header }: Header): Header {
  const setup = seenBy(side, header.setup, secrets);
  return { ...header, ...new ViewTerms(side, header).shown, setup, view: side };
}
