import { name, shipId } from 'enfilade/combat';
import {
  defaulted,
  defineEvent,
  defineOrder,
  described,
  optional,
  reckoning,
  say,
  showWorking,
} from 'enfilade/engine';
import {
  heading,
  moveValue,
  place,
  position,
  recorded,
  showPosition,
} from 'enfilade/rulesets/span';
import * as z from 'zod/mini';
import type { Course } from './arithmetic.ts';
import { radius, showField, speed } from './schemas.ts';

// A wreck has its ship's id, and no placed field may have one (debris 6).
const id = shipId;
const disc = z.object({ id, at: place, heading: z.number(), move: z.number(), radius: z.number() });

const showDrift = ({ heading, move }: Course): string =>
  move ? `, drifting on heading ${heading} at Move ${move}` : '';

/** The order `place-debris`. */
export const PlaceDebris = defineOrder('place-debris', {
  about: 'The referee puts a field of debris on the plane.',
  schema: z.strictObject({
    id: name,
    at: position,
    heading: defaulted(heading, 0),
    move: defaulted(moveValue, 0),
    radius: optional(radius, 'In Spans. Without it, the option "radius" applies.'),
  }),
  tell: () => 'The referee places debris.',
});

/** The order `clear-debris`. */
export const ClearDebris = defineOrder('clear-debris', {
  about: 'The referee removes a placed field, or the wreck of a vessel.',
  schema: z.strictObject({ id: described(id, "A placed field's id, or a destroyed vessel's.") }),
  tell: () => 'The referee clears debris.',
});

/** Debris 1: a wreck is made. */
export const WreckLeft = defineEvent('wreck-left', {
  about: 'A destroyed vessel becomes a field of debris.',
  schema: disc,
  tell: (wreck) =>
    say.note(`${wreck.id} leaves wreckage at ${showPosition(wreck.at)}${showDrift(wreck)}.`),
});

/** Debris 6: a field is placed. */
export const DebrisPlaced = defineEvent('debris-placed', {
  about: 'The referee has placed a field.',
  schema: disc,
  tell: (field) =>
    `${field.id} lies at ${showPosition(field.at)} with radius ${field.radius}${showDrift(field)}.`,
});

/** Debris 6: a field is cleared. */
export const DebrisCleared = defineEvent('debris-cleared', {
  about: 'A field is gone. A vessel whose wreck it was stays destroyed, and moves no more.',
  schema: z.object({ id, wreck: z.boolean() }),
  tell: (field) => `Nothing is left of ${showField(field)}.`,
});

/** Debris 6: placed fields move. Wrecks move with the vessels, in `vessels-moved`. */
export const DebrisDrifted = defineEvent('debris-drifted', {
  about: 'Placed fields move, at the same time as the vessels.',
  schema: z.object({ moves: z.array(z.object({ id, from: place, to: place })) }),
  tell: ({ moves }) => moves.map(({ id, to }) => `${id} drifts to ${showPosition(to)}.`),
});

const WHOSE = { ship: 'Move', wreck: "the field's Move", relative: 'relative Move' } as const;

/** Debris 4: a collision. Its causes are the move, and the event that made the field. */
export const DebrisEntered = defineEvent('debris-entered', {
  about: 'A ship and a field meet during the move. The damage follows from this.',
  schema: z.object({
    ship: id,
    field: z.object({ id, wreck: z.boolean() }),
    speed,
    move: z.number(),
    factor: z.number(),
    damage: reckoning,
  }),
  tell: ({ ship, field, speed, move, factor, damage }) => {
    const rounded = recorded(move * factor) === damage.base ? '=' : 'rounds to';
    const changed = damage.modifiers.length ? `, making ${showWorking(damage)}` : '';
    const text = `${ship} meets ${showField(field)}: ${WHOSE[speed]} ${move} × ${factor} ${rounded} ${damage.base}${changed} damage.`;
    return damage.total ? say.hit(text) : say.note(text);
  },
});
