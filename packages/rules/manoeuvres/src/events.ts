import { shipName as ship } from 'enfilade/combat';
import { defineEvent, optional, prose, reckoning, say, showWorking } from 'enfilade/engine';
import { hand, type Hand } from 'enfilade/rules/movement';
import { FACINGS, instant, showInstant, type Facing } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { TURNS } from './fields.ts';

const facing = z.enum(FACINGS);

/** A `het` to a facing, or a `tac` to one hand. With neither, there is no turn. */
export interface InPlace {
  readonly facing?: Facing | undefined;
  readonly turn?: Hand | undefined;
}

export const isTurn = ({ facing, turn }: InPlace): boolean => (facing ?? turn) !== undefined;

export const showInPlace = ({ facing, turn }: InPlace): string =>
  facing ? `a ${TURNS.het.called} to ${facing}` : `a ${TURNS.tac.called} to the ${turn}`;

/** Logged once everything has moved in the impulse before a plotted change. */
export const ChangeAnnounced = defineEvent('speed-change-announced', {
  about: 'A ship makes known the speed that it takes as the next impulse begins.',
  schema: z.object({ ship, impulse: z.int(), speed: z.int() }),
  tell: ({ ship, impulse, speed }) => `${ship} announces speed ${speed} for impulse ${impulse}.`,
});

/** Logged by `het` and `tac`, for the ship's own side only. */
export const ManoeuvreOrdered = defineEvent('manoeuvre-ordered', {
  about: "A ship's waiting turn in place is replaced, or cancelled.",
  schema: z.object({ ship, facing: optional(facing), turn: optional(hand) }),
  tell: ({ ship, ...way }) =>
    say.quiet(`${ship} readies ${isTurn(way) ? showInPlace(way) : 'no turn in place'}.`),
});

/** Logged, for the ship's own side only, in place of a `het` or `tac` that is due. */
export const ManoeuvreDropped = defineEvent('manoeuvre-dropped', {
  about: 'A waiting turn in place can no longer be made, and is dropped unpaid.',
  schema: z.object({ ship, reason: prose }),
  tell: ({ ship, reason }) => say.note(`${ship}'s turn in place is dropped: ${reason}`),
});

/** Logged as a `het` is made, whether or not the ship breaks down. */
export const HetMade = defineEvent('het-made', {
  about: 'A ship rolls for a high energy turn. It breaks down if the roll reaches the rating.',
  schema: z.object({ ship, at: instant, facing, roll: reckoning, rating: reckoning }),
  tell: ({ ship, at, facing, roll, rating }) =>
    `${ship} ${roll.total < rating.total ? 'makes' : 'fails'} ${showInPlace({ facing })} on impulse ${at.impulse}: it rolls ${showWorking(roll)}, where ${showWorking(rating)} or more is a breakdown.`,
});

/** Logged as a `tac` is made. */
export const TacMade = defineEvent('tac-made', {
  about: 'A stopped ship turns 60° by a tactical manoeuvre.',
  schema: z.object({ ship, at: instant, turn: hand, facing }),
  tell: ({ ship, at, turn, facing }) =>
    `${ship} makes ${showInPlace({ turn })} on impulse ${at.impulse}, and faces ${facing}.`,
});

/** Logged after the `het-made` that failed. The halt and the losses follow from it. */
export const BrokeDown = defineEvent('broke-down', {
  about: 'A ship breaks down, and is thrown to a facing at random.',
  schema: z.object({ ship, facing, silentUntil: instant }),
  tell: ({ ship, facing, silentUntil }) =>
    say.hit(
      `${ship} breaks down, and is thrown to facing ${facing}. It cannot fire or launch until ${showInstant(silentUntil)} is over.`,
    ),
});

/** Logged by `decelerate`. */
export const DecelerationDeclared = defineEvent('deceleration-declared', {
  about: 'A ship is stopping, and halts after the steps of a later impulse.',
  schema: z.object({ ship, haltsOn: z.int() }),
  tell: ({ ship, haltsOn }) => `${ship} is stopping, and will halt on impulse ${haltsOn}.`,
});

/** Logged after `deceleration-declared`, for the ship's own side only, if the order names a shield. */
export const DecelerationDirected = defineEvent('deceleration-directed', {
  about: "A deceleration's energy is to go to one shield.",
  schema: z.object({ ship, shield: z.int() }),
  tell: ({ ship, shield }) => say.quiet(`${ship}'s deceleration is to reinforce shield ${shield}.`),
});

/** Logged as a deceleration is completed, or a ship breaks down. */
export const ShipHalted = defineEvent('ship-halted', {
  about: 'A ship comes to speed 0, and must stay there for a time.',
  schema: z.object({
    ship,
    at: instant,
    until: instant,
    by: z.enum(['breakdown', 'deceleration']),
  }),
  tell: ({ ship, at, until }) =>
    `${ship} halts on impulse ${at.impulse}, and stays at speed 0 until ${showInstant(until)} is over.`,
});

// prettier-ignore
export const events = [
  ChangeAnnounced, ManoeuvreOrdered, ManoeuvreDropped, HetMade, TacMade, BrokeDown,
  DecelerationDeclared, DecelerationDirected, ShipHalted,
];
