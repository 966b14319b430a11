import type { Vessel } from 'enfilade/combat';
import {
  combine,
  defineCheck,
  defineForm,
  definePoint,
  defineQuery,
  defineStep,
  wholeSum,
} from 'enfilade/engine';
import type { Facing } from 'enfilade/rulesets/impulse';

/** A unit, and a speed that it has or might have. */
export interface AtSpeed {
  readonly vessel: Vessel;
  readonly speed: number;
}

/** Add fields to this, and the orders `speed` and `allocate` take them. No other side ever sees them. */
export const FlightPlanForm = defineForm('flight-plan', {});

/** The fields that rules have added to a speed order. Read yours with their `of`. */
export type FlightPlan = Readonly<Record<string, unknown>>;

/** A speed that is being ordered, and the fields that come with it. */
export interface SpeedRequest extends AtSpeed {
  readonly plan?: FlightPlan | undefined;
}

/** The most that a unit's speed may be, and the sum that says so. */
export interface SpeedLimit {
  readonly most: number;
  readonly reason: string;
}

/** Answered through `limitSpeed`. */
export const SpeedLimits = defineQuery<Vessel, SpeedLimit>(
  'speed-limits',
  'The most that a rule allows for the speed that a unit is about to have fixed.',
);

/** Ask this before you accept a speed by an order of your own. `movement` vetoes what is too fast. */
export const MayHaveSpeed = defineCheck<SpeedRequest>(
  'may-have-speed',
  'Whether a unit may be ordered to this speed for the turn.',
);

/** Replace this to take over the order `speed`. The order is in time, and within the limits. */
export const OrderSpeed = defineStep<{
  readonly ship: string;
  readonly to: number;
  readonly plan?: FlightPlan;
}>(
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

/** Speeds, by the impulse from which each is in force. */
export type SpeedsByImpulse = Readonly<Record<number, number>>;

/** Answer this to change a speed at set impulses. The course ahead and the energy to pay follow. */
export const SpeedChanges = defineQuery<
  { readonly vessel: Vessel; readonly plan: FlightPlan },
  SpeedsByImpulse
>(
  'speed-changes',
  'The speeds that a unit takes as impulses 2 to 32 of this turn begin, if it flies by this plan.',
).combinedBy(combine.merge);

/** Run this to change a unit's speed at once. No limit applies but the 31 of movement 1. */
export const ChangeSpeed = defineStep<{ readonly ship: string; readonly speed: number }>(
  'change-speed',
  "Puts a speed in force in mid-turn. If it still is as the turn ends, it is last turn's in the next.",
);

/** The point at which a rule slows or hastens a unit's flight, and leaves its speed as it is. */
export const SteppingSpeed = definePoint<AtSpeed & { readonly impulse: number }>('stepping-speed', {
  about: "The speed that governs a unit's step and turn mode on an impulse of this turn.",
  basis: 'speed',
  combine: wholeSum,
});

/** Answer this to change, stop or add a unit's own step. `way` is absent if it has none then. */
export const StepDirection = defineQuery<
  { readonly vessel: Vessel; readonly impulse: number; readonly way: Facing | undefined },
  Facing | 'none'
>(
  'step-direction',
  'The direction in which a unit steps on an impulse of this turn, whatever its facing.',
).combinedBy(combine.last);

/** Answer this with a carrier's id. The carrier must not be a unit that has an `OwnSpeed`. */
export const CarriedBy = defineQuery<Vessel, string>(
  'carried-by',
  'The unit whose steps this one takes in place of its own, with its facing and counts unchanged.',
).combinedBy(combine.last);

/** Run this to turn a unit in its hex. Its counts and its steering stay: see `ResetCourse`. */
export const TurnInPlace = defineStep<{ readonly ship: string; readonly facing: Facing }>(
  'turn-in-place',
  'Gives a unit another facing, with no step.',
);

/** Run this to restart a unit's count of hexes, bar its slip or cancel its `steer`. No side learns whether it had one. */
export const ResetCourse = defineStep<{
  readonly ship: string;
  readonly zeroCount?: boolean;
  readonly barSlip?: boolean;
  readonly cancelSteer?: boolean;
}>(
  'reset-course',
  'Sets the count of hexes to 0, bars a slip as the next step, or cancels the standing steer.',
);

/** Veto this to bar the free turn of movement 7. The standing turn then waits. */
export const MayTurnAtRest = defineCheck<Vessel>(
  'may-turn-at-rest',
  'Whether a stopped unit may turn in place as impulse 32 begins.',
);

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

/** Asks whether the map's edges are walls. */
export const HasWalls = defineQuery<void, boolean>(
  'has-walls',
  'Whether a step off the map is lost, so that the unit stays.',
).combinedBy(combine.any);
