import { DamageDealt, InternalDamage } from 'enfilade/combat';
import { defineRule, modify, when } from 'enfilade/engine';
import { distance, GunneryTn, span } from 'enfilade/rulesets/span';
import * as z from 'enfilade/zod';

/** Two small clauses to start from. Replace them with your own. */
export default defineRule({
  id: 'my-rule',
  // Change this whenever the same orders and dice would give another battle.
  version: '1.0.0',
  about: 'Close shots are easier, and a hit that gets well past the armor starts a fire.',
  requires: [span],
  options: z.strictObject({
    pointBlank: z.number().default(2).describe('Within this many Spans, a shot takes TN+2.'),
    threshold: z.int().default(10).describe('This much damage past the AV starts a fire.'),
  }),
  rolls: { blaze: '1d6 damage for each fire' },

  rules: ({ pointBlank, threshold }) => [
    // 1. `modify` changes a number, and gives the reason that the narration shows.
    modify(GunneryTn, ({ firer, target }) =>
      distance(firer.at, target.at) <= pointBlank
        ? { amount: 2, reason: 'point blank', clause: '1' }
        : undefined,
    ),

    // 2. `when` reacts to an event with the events that follow from it.
    when(InternalDamage, ({ ship, amount, source }, { dice }) => {
      // Only a weapon's hit has a source, so a fire starts no more fires.
      if (source === undefined || amount < threshold) return undefined;
      const blaze = dice.roll('1d6', 'blaze', `the fire aboard ${ship}`);
      return DamageDealt({ ship, amount: blaze, reason: 'a fire' });
    }),
  ],
});
