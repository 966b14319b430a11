import { combine, defineCheck, defineQuery, defineStep } from 'enfilade/engine';
import type { Facing, Placement } from 'enfilade/rulesets/impulse';
import type { Flight } from './state.ts';
import type { SeekerType } from './tables.ts';
import type { SeekerFigures } from './types.ts';

/** A seeker that is about to set out. */
export interface SeekerLaunch {
  /** The new unit's id. */
  readonly seeker: string;
  readonly type: SeekerType;
  /** Left out, they are those of its type in the table. */
  readonly figures?: SeekerFigures | undefined;
  readonly launcher: string;
  /** The rack or the tube, if it has one. `MayLaunch` has then judged the launch already. */
  readonly weapon?: string | undefined;
  readonly target: string;
  /** Left out, it points nearest to its target. */
  readonly facing?: Facing | undefined;
  /** Left out, it is that of its figures. */
  readonly speed?: number | undefined;
  /** More fields for the unit, written as in `ships`, such as another `sizeClass` than 7. */
  readonly fields?: object | undefined;
}

/** Run this to launch a seeker of your own. Replace it to refuse or follow any launch. */
export const LaunchSeeker = defineStep<SeekerLaunch>(
  'launch-seeker',
  "Refuses a bad target or facing, or a lack of guidance, or else puts a seeker in its ship's hex.",
);

/** Replace this to give a seeker's target: another unit's id, or `undefined` if it has lost it. */
export const ChooseTarget = defineStep<Flight, string | undefined>(
  'choose-target',
  "Gives a seeker's target once it is placed, as each impulse begins, and when its target leaves.",
);

/** Run this to give a seeker another target at once. With no `target` it has lost its own, and is gone. */
export const RetargetSeeker = defineStep<{
  readonly seeker: string;
  readonly target?: string | undefined;
  readonly reason?: string | undefined;
}>('retarget-seeker', 'Sends a seeker after another unit, or with none named ends its flight.');

/** A seeker that is about to step, and where it and its target are by then. */
export interface Homing {
  readonly flight: Flight;
  readonly seeker: Placement;
  readonly target: Placement;
}

/** Answer this to steer a seeker. It is a query, so that a map can show the course ahead. */
export const SeekerCourse = defineQuery<Homing, Facing>(
  'seeker-course',
  'The facing on which a seeker takes its next step.',
).combinedBy(combine.last);

/** Veto this to hold a seeker. Its time still runs. */
export const MaySeek = defineCheck<Flight>(
  'may-seek',
  'Whether a seeker is free. One that is held makes no step of its own, and hits nothing.',
);
