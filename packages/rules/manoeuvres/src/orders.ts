import { anyCase, shipName } from 'enfilade/combat';
import { defineOrder, labelled, optional } from 'enfilade/engine';
import { hand } from 'enfilade/rules/movement';
import { facing, shieldNumber } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';

const cancels = (ship: string): string => `${ship} is to make no turn in place.`;

/** The `het` order. */
export const Het = defineOrder('het', {
  about:
    'Orders, in secret, a turn to any facing as the next impulse begins. It risks a breakdown.',
  schema: labelled(
    z.strictObject({
      ship: shipName,
      facing: optional(facing, 'Left out, any turn in place that waits is cancelled.'),
    }),
    'High energy turn',
  ),
  units: ({ ship }) => [ship],
  tell: ({ ship, facing }) =>
    facing ? `${ship} is to make a high energy turn to ${facing}.` : cancels(ship),
});

/** The `tac` order. */
export const Tac = defineOrder('tac', {
  about: 'Orders, in secret, a stopped ship to turn 60° as the next impulse begins.',
  schema: labelled(
    z.strictObject({
      ship: shipName,
      turn: optional(anyCase(hand), 'Left out, any turn in place that waits is cancelled.'),
    }),
    'Tactical manoeuvre',
  ),
  units: ({ ship }) => [ship],
  tell: ({ ship, turn }) =>
    turn ? `${ship} is to make a tactical manoeuvre to the ${turn}.` : cancels(ship),
});

/** The `decelerate` order. */
export const Decelerate = defineOrder('decelerate', {
  about: 'Halts a ship two impulses later. Half of its unused movement becomes reinforcement.',
  schema: z.strictObject({
    ship: shipName,
    shield: optional(shieldNumber, 'The one to reinforce, in secret. Left out, it is general.'),
  }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} orders an emergency deceleration.`,
});
