import { vesselOf } from 'enfilade/combat';
import { defineEvent, defineRule, replace } from 'enfilade/engine';
import { ApplyHit, span } from 'enfilade/rulesets/span';
import * as z from 'zod';

export const HitContained = defineEvent('hit-contained', {
  schema: z.object({ ship: z.string(), spared: z.int() }),
  tell: ({ ship, spared }) => `${ship}'s bulkheads spare it ${spared} damage.`,
});

/** A station's bulkheads take half of each hit, rounded down, before its AV counts. */
export const bulkheads = defineRule({
  id: 'bulkheads',
  version: '2.0.0',
  migrations: [
    // Version 1.0.0 logged `spared` as `half`.
    { from: '1.0.0', events: { 'hit-contained': ({ ship, half }) => ({ ship, spared: half }) } },
  ],
  requires: [span],
  defines: [HitContained],
  rules: () => [
    replace(ApplyHit, function* (hit, context, original) {
      const { ship, amount } = hit;
      const spared = vesselOf(context, ship, span).kind === 'station' ? Math.floor(amount / 2) : 0;
      if (spared) yield HitContained({ ship, spared });
      yield* original({ ...hit, amount: amount - spared });
    }),
  ],
});
