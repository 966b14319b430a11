import { definePhase } from 'enfilade/engine';
import type { UnitStep } from 'enfilade/rulesets/impulse';

// In the order in which they come.

/** Act in this for what happens first in an impulse. Seekers launched in their target's hex hit here. */
export const BeforeSteps = definePhase<{ readonly impulse: number }>(
  'before-steps',
  'An impulse has begun, and no unit has stepped yet.',
);

/** Act in this for what comes just before the steps, such as a turn in place. */
export const AboutToStep = definePhase<{ readonly impulse: number }>(
  'about-to-step',
  "The impulse's changes of speed are made, and its steps come next.",
);

/** The steps that `movement` has made in an impulse. `event` is the number of the `units-stepped`. */
export interface StepsMade {
  readonly impulse: number;
  readonly steps: readonly UnitStep[];
  readonly event: number;
}

/** Act in this between ships' steps and seekers'. */
export const ShipsStepped = definePhase<StepsMade>(
  'ships-stepped',
  'Ships and all that they carry have stepped. Units that fly themselves have not.',
);

/** Act in this to move units of your own. Seekers step and hit here. */
export const AfterSteps = definePhase<StepsMade>(
  'after-steps',
  "The impulse's steps are made, if it has any. No order has been given in it.",
);

/** Act in this once everything has moved. */
export const AfterImpacts = definePhase<{ readonly impulse: number }>(
  'after-impacts',
  'Every unit has stepped, and every seeker that was to hit has done so.',
);

/** Act in this to tell of how the impulse's movement has left things. */
export const MovementOver = definePhase<{ readonly impulse: number }>(
  'movement-over',
  'Nothing more moves in this impulse. The battle is judged next, and then orders are given.',
);

/** Act in this for what depends on the turn's speeds and comes before its first fire. */
export const AfterSpeeds = definePhase<void>(
  'after-speeds',
  "Impulse 1 is ending, and every unit's speed is fixed.",
);
