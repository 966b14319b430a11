import { anyCase, countAsPlain, counted, listed, shipName } from 'enfilade/combat';
import {
  defineEvent,
  defineOrder,
  described,
  optional,
  prose,
  reckoning,
  say,
  showWorking,
  whole,
} from 'enfilade/engine';
import { FACINGS } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { TOP_SPEED } from './fields.ts';
import { FlightPlanForm } from './tokens.ts';

const ship = shipName;

/** The schema of a `Hand`. */
export const hand = z.enum(['left', 'right']);

/** The way that a unit turns or slips. */
export type Hand = z.output<typeof hand>;

/** A turn or a slip. With neither, the unit flies straight. */
export interface Steering {
  readonly turn?: Hand | undefined;
  readonly slip?: Hand | undefined;
}

/** `turn left`, or nothing for a straight course. */
export const steeringInWords = ({ turn, slip }: Steering): string | undefined =>
  turn ? `turn ${turn}` : slip && `slip ${slip}`;

/** The `speed` order. */
export const Speed = defineOrder('speed', {
  about: "Sets a unit's speed for the turn. It is given on impulse 1, and is sealed.",
  schema: (form) =>
    form(FlightPlanForm, { ship: shipName, to: described(whole(0, 999), 'Hexes a turn.') }),
  units: ({ ship }) => [ship],
  tell: ({ ship, to }) => `${ship} orders speed ${to}.`,
});

/** The `steer` order. */
export const Steer = defineOrder('steer', {
  about: 'Orders, in secret, a turn or a slip at the first step that allows it. Neither cancels.',
  schema: z
    .strictObject({
      ship: shipName,
      turn: optional(anyCase(hand), 'A turn of 60°, just before a step.'),
      slip: optional(anyCase(hand), 'A step ahead and to that side, with the facing unchanged.'),
    })
    .check(z.refine(({ turn, slip }) => !turn || !slip, 'Give a "turn" or a "slip", not both.')),
  units: ({ ship }) => [ship],
  tell: (order) => `${order.ship} is to ${steeringInWords(order) ?? 'hold its course'}.`,
});

/** Logged by the `speed` order, and sealed with it. */
export const SpeedOrdered = defineEvent('speed-ordered', {
  about: 'A unit asks for a speed, which is fixed as impulse 1 ends.',
  schema: z.object({ ship, speed: z.int() }),
  tell: ({ ship, speed }) => say.quiet(`${ship} asks for speed ${speed}.`),
});

/** Logged after `speed-ordered`, for its own side only, if the order has fields that a rule added. */
export const FlightPlanned = defineEvent('flight-planned', {
  about: "A unit's speed order comes with a plan, which stands for the turn.",
  schema: z.object({
    ship,
    plan: z.looseObject({}).check(z.meta({ fieldsOf: [FlightPlanForm.id] })),
  }),
  tell: ({ ship, plan }) => say.quiet(`${ship}'s flight plan gives ${listed(Object.keys(plan))}.`),
});

/** Logged by `ChangeSpeed`, unless the unit is at that speed already. */
export const SpeedChanged = defineEvent('speed-changed', {
  about: "A unit's speed changes in mid-turn.",
  schema: z.object({ ship, impulse: z.int(), speed: whole(0, TOP_SPEED), was: z.int() }),
  tell: ({ ship, impulse, speed, was }) =>
    `${ship} goes from speed ${was} to ${speed} on impulse ${impulse}.`,
});

const flag = optional(z.boolean());

/** Logged by `ResetCourse`. */
export const CourseReset = defineEvent('course-reset', {
  about: "A rule sets a unit's count to 0, bars its next slip or cancels its steering.",
  schema: z.object({ ship, zeroCount: flag, barSlip: flag, cancelSteer: flag }),
  tell: ({ ship, zeroCount, barSlip, cancelSteer }) =>
    [
      zeroCount && `${ship}'s count of hexes starts again.`,
      barSlip && `${ship}'s next step is no slip.`,
      cancelSteer && `${ship}'s standing turn or slip, if it has one, is cancelled.`,
    ].flatMap((text) => (text ? say.quiet(text) : [])),
});

/** Logged as speeds are fixed, for each unit whose speed changes or is cut. */
export const SpeedFixed = defineEvent('speed-fixed', {
  about: "A unit's speed for this turn is fixed.",
  schema: z.object({ ship, speed: z.int(), was: z.int(), limitedBy: optional(prose) }),
  tell: ({ ship, speed, was, limitedBy }) => {
    const change = speed === was ? 'stays at speed' : `goes from speed ${was} to`;
    return `${ship} ${change} ${speed}${limitedBy ? `: ${limitedBy}` : ''}.`;
  },
});

/** Logged by the `steer` order, for its own side only. */
export const SteeringOrdered = defineEvent('steering-ordered', {
  about: "A unit's standing turn or slip is replaced, or cancelled.",
  schema: z.object({ ship, turn: optional(hand), slip: optional(hand) }),
  tell: (order) =>
    say.quiet(`${order.ship}'s helm stands to ${steeringInWords(order) ?? 'fly straight'}.`),
});

/** Logged, for its own side only, at the first step that does not allow a standing turn or slip. */
export const SteeringWaited = defineEvent('steering-waited', {
  about: 'A standing turn or slip is not legal yet, and waits.',
  schema: z.object({ ship, impulse: z.int(), reason: prose, mode: z.optional(reckoning) }),
  tell: ({ ship, impulse, reason }) =>
    say.note(`${ship}'s steering has to wait on impulse ${impulse}: ${reason}`),
});

/** Logged just before the step that a unit turns for, or as it turns in place. */
export const UnitTurned = defineEvent('unit-turned', {
  about: 'A unit makes its standing turn, and its count of hexes starts again.',
  schema: z.object({
    ship,
    impulse: z.int(),
    turn: hand,
    facing: z.enum(FACINGS),
    /** The hexes flown since its last turn. Absent if it has not turned since it entered. */
    flown: optional(z.int()),
    /** Absent for a turn in place. */
    mode: z.optional(reckoning),
  }),
  tell: ({ ship, impulse, turn, facing, flown, mode }) => {
    const text = `${ship} turns ${turn} to ${facing} on impulse ${impulse}`;
    if (!mode) return `${text}, in place.`;
    if (flown === undefined) return `${text}.`;
    const count = `Its turn mode is ${showWorking(mode)}, and it has flown ${counted(flown, 'hex', 'hexes')}.`;
    return [`${text}.`, say.quiet(count)];
  },
});

/** Logged just before the step that is a slip. */
export const UnitSlipped = defineEvent('unit-slipped', {
  about: 'A unit makes its standing slip.',
  schema: z.object({ ship, impulse: z.int(), slip: hand }),
  tell: ({ ship, impulse, slip }) => `${ship} slips ${slip} on impulse ${impulse}.`,
});

/** Logged before the unit is withdrawn. */
export const MapLeft = defineEvent('map-left', {
  about: 'A unit steps off the map.',
  schema: z.object({ ship, impulse: z.int(), from: z.string() }),
  tell: ({ ship, impulse, from }) =>
    `${ship} steps off the map from ${from} on impulse ${impulse}.`,
});

/** Logged in place of a step off the map, with the option `walls`. */
export const StepLost = defineEvent('step-lost', {
  about: 'A unit meets a wall, and stays in its hex. The step counts toward its next turn.',
  schema: z.object({ ship, impulse: z.int(), at: z.string() }),
  tell: ({ ship, impulse, at }) => `${ship} meets the wall at ${at} on impulse ${impulse}.`,
});

/** Logged before the impulse's steps. React to it to let go of what your rule has carried. */
export const LeftBehind = defineEvent('left-behind', {
  about: 'A carrier steps without the unit that it carries, as one of them would leave the map.',
  schema: z.object({ ship, impulse: z.int(), carrier: shipName }),
  tell: ({ ship, impulse, carrier }) =>
    `${carrier} leaves ${ship} behind at the map's edge on impulse ${impulse}.`,
});

/** The events, and those of them that no side need stop for. */
// prettier-ignore
export const events = [
  SpeedOrdered, SpeedFixed, SteeringOrdered, SteeringWaited, UnitTurned, UnitSlipped, MapLeft,
  FlightPlanned, SpeedChanged, CourseReset, StepLost, LeftBehind,
  ...countAsPlain(
    FlightPlanned, SpeedChanged, CourseReset, StepLost, SpeedOrdered, SpeedFixed,
    SteeringOrdered, SteeringWaited, UnitTurned, UnitSlipped,
  ),
];
