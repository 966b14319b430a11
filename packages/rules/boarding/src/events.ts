import { counted, listed, shipName } from 'enfilade/combat';
import { defineEvent, say, whole, type Frozen } from 'enfilade/engine';
import { shieldNumber } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';

const [ship, target] = [shipName, shipName];
const side = z.string();
const count = z.int().check(z.gte(0));
const die = whole(1, 6);

/** `1 party`, `3 parties`. */
export const inParties = (parties: number): string => counted(parties, 'party', 'parties');

/** Logged for `drop-shield`. */
export const ShieldDropped = defineEvent('shield-dropped', {
  about: 'A shield counts as down, and keeps its points.',
  schema: z.object({ ship, shield: shieldNumber }),
  tell: ({ ship, shield }) => say.note(`${ship}'s shield ${shield} is dropped, and stops nothing.`),
});

/** Logged for `raise-shield`. */
export const ShieldRaised = defineEvent('shield-raised', {
  about: 'A dropped shield counts again.',
  schema: z.object({ ship, shield: shieldNumber }),
  tell: ({ ship, shield }) => `${ship}'s shield ${shield} is up again.`,
});

/** Logged for each `raid` and `board`, whatever comes of it. */
export const PartiesSent = defineEvent('parties-sent', {
  about: 'A ship works one transporter for each party that it sends to another.',
  schema: z.object({ ship, target, parties: count }),
  tell: ({ ship, target, parties }) => `${ship} beams ${inParties(parties)} at ${target}.`,
});

/** Logged when the parties that were sent do not get through. */
export const TransportBlocked = defineEvent('transport-blocked', {
  about: "The target's general reinforcement keeps the parties out.",
  schema: z.object({ ship, target }),
  tell: ({ ship, target }) =>
    say.miss(`${target}'s general reinforcement blocks the beam, and nobody leaves ${ship}.`),
});

/** Logged before any box that the raid destroys. */
export const RaidRolled = defineEvent('raid-rolled', {
  about: "A party raids a `box`, which is a system's name or a weapon's id.",
  schema: z.object({
    ship,
    target,
    box: z.string(),
    roll: die,
    hit: z.boolean(),
    returns: z.boolean(),
  }),
  tell: ({ target, box, roll, hit, returns }) =>
    say[hit ? 'hit' : 'miss'](
      `The raid on ${target}'s ${box} rolls ${roll}: the box is ${hit ? 'lost' : 'safe'}, and the party ${returns ? 'returns' : 'dies'}.`,
    ),
});

/** Logged when `board` gets through. */
export const BoardersLanded = defineEvent('boarders-landed', {
  about: "Some of a ship's parties become the target's boarders.",
  schema: z.object({ ship, target, side, parties: count }),
  tell: ({ target, side, parties }) =>
    say.hit(`Side ${side} lands ${inParties(parties)} on ${target}.`),
});

const force = z.object({ parties: count, rolls: z.array(die), points: count });

/** One side in a fight: its parties at the start, its dice and what they score. */
export type Force = z.output<typeof force>;

function showForce(who: string, own: Frozen<Force>, enemy: Frozen<Force>): string {
  if (!own.parties) return `${who} have no party.`;
  const kills = Math.min(own.points, enemy.parties);
  return `${who}, with ${inParties(own.parties)}, roll ${listed(own.rolls.map(String))} for ${counted(own.points, 'point')}, and kill ${kills || 'none'}.`;
}

/** Logged as the turn ends, for each ship with boarders. */
export const BoardersFought = defineEvent('boarders-fought', {
  about: 'Boarders and defenders fight. It leaves `controlPoints`, of the `needed` for a capture.',
  schema: z.object({
    ship,
    boarders: force,
    defenders: force,
    controlPoints: count,
    needed: count,
  }),
  tell: ({ ship, boarders, defenders, controlPoints, needed }) => [
    showForce(`The boarders on ${ship}`, boarders, defenders),
    showForce('Its defenders', defenders, boarders),
    defenders.points >= boarders.parties
      ? say.note(`No boarder is left on ${ship}.`)
      : `The boarders have ${counted(controlPoints, 'control point')}, and its control rooms cost ${needed}.`,
  ],
});

/** Logged just before the ship surrenders to that side. */
export const ShipCaptured = defineEvent('ship-captured', {
  about: 'Boarders take a ship, and become its boarding parties.',
  schema: z.object({ ship, side, parties: count }),
  tell: ({ ship, side, parties }) =>
    say.loss(
      `${ship} is captured: it has no defender left, and side ${side} holds its control rooms with ${inParties(parties)}.`,
    ),
});

export const events = [
  ShieldDropped,
  ShieldRaised,
  PartiesSent,
  TransportBlocked,
  RaidRolled,
  BoardersLanded,
  BoardersFought,
  ShipCaptured,
];
