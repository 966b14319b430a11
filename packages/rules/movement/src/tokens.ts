import type { Vessel } from 'enfilade/combat';
import {
  combine,
  defineCheck,
  definePhase,
  definePoint,
  defineQuery,
  defineStep,
  wholeSum,
} from 'enfilade/engine';
import type { UnitStep } from 'enfilade/rulesets/impulse';

/** A unit, and a speed that it has or might have. */
export interface AtSpeed {
  readonly vessel: Vessel;
  readonly speed: number;
}

/** Ask this before you accept a speed by an order of your own. `movement` vetoes what is too fast. */
export const MayHaveSpeed = defineCheck<AtSpeed>(
  'may-have-speed',
  'Whether a unit may be ordered to this speed for the turn.',
);

/** Replace this to take over the order `speed`. The order is in time, and within the limits. */
export const OrderSpeed = defineStep<{ readonly ship: string; readonly to: number }>(
  'order-speed',
  'What becomes of a legal speed order. Usually it is sealed until impulse 1 ends.',
);

/** Replace this to set the speed that is fixed. What it gives is then cut to `speedLimit`. */
export const ChooseSpeed = defineStep<{ readonly ship: string }, number>(
  'choose-speed',
  "The speed that a unit wants, as impulse 1 ends or as it enters later: the one ordered, or last turn's.",
);

/** Answer this if an order of yours sets a speed, so that the course ahead is shown at it. */
export const OrderedSpeed = defineQuery<Vessel, number>(
  'ordered-speed',
  'The speed that a unit has asked for on impulse 1, and that is not fixed yet.',
).combinedBy(combine.last);

/** Veto this to make a standing turn wait, in place too. */
export const MayTurn = defineCheck<Vessel>(
  'may-turn',
  'Whether a unit may turn now, apart from its turn mode.',
);

/** The point at which a rule makes a unit more nimble, or less. */
export const TurnMode = definePoint<AtSpeed>('turn-mode', {
  about: 'The hexes that a unit must fly between two turns.',
  basis: 'chart',
  combine: wholeSum,
});

/** Answer this for a unit that your rule moves. `movement` shows that speed, and leaves it alone. */
export const OwnSpeed = defineQuery<Vessel, number>(
  'own-speed',
  'The speed of a unit that another rule moves, and that takes no orders to move.',
).combinedBy(combine.first);

/** The size of a map. */
export type Extent = readonly [columns: number, rows: number];

/** Asks for the size of the map. */
export const MapSize = defineQuery<void, Extent>(
  'map-size',
  "The map's columns and rows.",
).combinedBy(combine.first);

/** Act in this for what happens in an impulse before anything moves. */
export const BeforeSteps = definePhase<{ readonly impulse: number }>(
  'before-steps',
  'An impulse has begun, and no unit has stepped yet.',
);

/** Act in this to move units of your own. `event` is the number of the `units-stepped`. */
export const AfterSteps = definePhase<{
  readonly impulse: number;
  readonly steps: readonly UnitStep[];
  readonly event: number;
}>('after-steps', "The impulse's steps are made, if it has any. No order has been given in it.");
