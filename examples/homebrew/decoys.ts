import { defineUses, shipName, survivingVessel, VesselForm } from 'enfilade/combat';
import { defineFields, defineOrder, defineRule, handle, modify } from 'enfilade/engine';
import { GunneryTn, span } from 'enfilade/rulesets/span';
import * as z from 'zod';

const Decoys = defineFields(VesselForm, { decoys: z.int().min(0).default(0) });

const Launch = defineOrder('launch-decoy', {
  schema: z.strictObject({ ship: shipName }),
  units: ({ ship }) => [ship], // Without this, only the referee could send it.
  tell: ({ ship }) => `${ship} launches a decoy.`,
});

const Launches = defineUses('decoy-launched');
export const DecoyLaunched = Launches.event;

export const decoys = defineRule({
  id: 'decoys',
  version: '1.0.0',
  requires: [span],
  defines: [Decoys, Launch, ...Launches.tokens],
  rules: () => [
    handle(Launch, ({ ship }, context) => {
      const carried = Decoys.of(survivingVessel(context, ship)).decoys;
      return Launches.of(context, { ship }).inBattle < carried
        ? DecoyLaunched({ ship })
        : context.refuse(`${ship} has no decoy left.`);
    }),
    modify(GunneryTn, ({ target }, view) =>
      Launches.of(view, { ship: target.id }).inTurn ? { amount: -3, reason: 'decoy' } : undefined,
    ),
  ],
});
