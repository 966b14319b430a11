// What a module can tell a captain. No rule reads any of it, so it never changes a result.
import { combine, defineQuery, defineStep, type Data } from 'enfilade/engine';
import type { Vessel } from './forms.ts';

/** Answer this for what a vessel holds that no measure shows, such as a charge. It may be below 0. */
export const Worth = defineQuery<Vessel, number>(
  'worth',
  'What a vessel holds besides its measures, in points of damage, for a captain.',
).combinedBy(combine.sum);

/** What a captain means to do with a vessel. */
export interface Intent {
  readonly vessel: Vessel;
  readonly target: Vessel;
  /** How far off the target is now. */
  readonly range: number;
  /** The range within which it will fire. */
  readonly fireAt: number;
  /** Where it steers to have the target, in degrees clockwise from its bow. */
  readonly aspect: number;
  /** The optional field that its plan adds to an attack, if any, with its value: `aim 11`. */
  readonly attack?: string | undefined;
  /**
   * Which of these ways its plan takes. It starts with the first, and plays out the others. Name
   * each in a few words, with no comma or colon.
   */
  readonly pick: <Way extends string>(ways: readonly [Way, ...Way[]]) => Way;
}

/** An order that a module would have a captain give. */
export interface AdvisedOrder {
  readonly order: string;
  readonly data: Data;
  readonly reason: string;
  /** It opens the turn, and so comes before any other. */
  readonly opens?: true;
}

/** Answer this to add to a captain's plan. It is asked often, and an order that is refused is skipped. */
export const Tactics = defineQuery<Intent, readonly AdvisedOrder[]>(
  'tactics',
  "The orders that a captain should give a vessel now. A later module's come first.",
).combinedBy((answers) =>
  answers
    .toReversed()
    .flat()
    .sort((one, other) => Number(!one.opens) - Number(!other.opens)),
);

/** Replace this to fill in an enemy's secrets with a guess. It only ever runs in a captain's trials. */
export const GuessSecrets = defineStep<Vessel>(
  'guess-secrets',
  "Fills in what a view does not show of an enemy, for a captain's trials.",
);
