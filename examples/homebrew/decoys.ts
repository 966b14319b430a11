import { shipName, survivingVessel, TurnEnded, VesselForm } from 'enfilade/combat';
import {
  defineEvent,
  defineFields,
  defineOrder,
  defineRule,
  defineState,
  handle,
  modify,
} from 'enfilade/engine';
import { GunneryTn, span } from 'enfilade/rulesets/span';
import * as z from 'zod';

const Decoys = defineFields(VesselForm, { decoys: z.int().min(0).default(0) });

const Launch = defineOrder('launch-decoy', {
  schema: z.strictObject({ ship: shipName }),
  units: ({ ship }) => [ship], // Without this, only the referee could send it.
});

export const DecoyLaunched = defineEvent('decoy-launched', {
  schema: z.object({ ship: z.string() }),
  tell: ({ ship }) => `${ship} launches a decoy.`,
});

const Launches = defineState<{ ever: string[]; burning: string[] }>('decoy-launches', {
  initial: () => ({ ever: [], burning: [] }),
  reducers: (on) => [
    on(DecoyLaunched, ({ ever, burning }, { ship }) => {
      ever.push(ship);
      burning.push(ship);
    }),
    on(TurnEnded, (launches) => (launches.burning = [])),
  ],
});

export const decoys = defineRule({
  id: 'decoys',
  version: '1.0.0',
  requires: [span],
  defines: [Decoys, Launch, DecoyLaunched, Launches],
  rules: () => [
    handle(Launch, ({ ship }, context) => {
      const carried = Decoys.of(survivingVessel(context, ship)).decoys;
      const spent = context.read(Launches).ever.filter((each) => each === ship).length;
      return spent < carried
        ? DecoyLaunched({ ship })
        : context.refuse(`${ship} has no decoy left.`);
    }),
    modify(GunneryTn, ({ target }, { read }) =>
      read(Launches).burning.includes(target.id) ? { amount: -3, reason: 'decoy' } : undefined,
    ),
  ],
});
