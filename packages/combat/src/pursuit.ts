import { combine, defineQuery } from 'enfilade/engine';
import type { Vessel } from './forms.ts';

/** Something in flight that is after a vessel, such as a seeking weapon. */
export interface Pursuer {
  /** What a refusal calls it. */
  readonly id: string;
  /** Whether it could reach the vessel before it runs out, at their present speeds. */
  readonly couldArrive: boolean;
}

/**
 * Answer this with whatever of yours is after a vessel. While anything is, its side does not win as
 * the last one left (C7.53). While one could arrive, the vessel cannot withdraw (C7.22).
 */
export const Pursuers = defineQuery<Vessel, readonly Pursuer[]>(
  'pursuers',
  'What is in flight after a vessel, and whether each could still arrive.',
).combinedBy(combine.list);
