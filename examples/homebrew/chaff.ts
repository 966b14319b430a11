import { shipName, survivingVessel, TurnEnded } from 'enfilade/combat';
import {
  defineEvent,
  defineOrder,
  defineRule,
  defineState,
  handle,
  modify,
  type Script,
} from 'enfilade/engine';
import { defineLine, pay } from 'enfilade/rules/energy';
import { EffectiveRange, impulse } from 'enfilade/rulesets/impulse';
import * as z from 'zod';

const Line = defineLine('chaff', { schema: z.int().min(0).max(9), about: 'A cloud costs 1.5.' });

const aboard = z.strictObject({ ship: shipName });
const Scatter = defineOrder('scatter-chaff', { schema: aboard, units: ({ ship }) => [ship] });
const Scattered = defineEvent('chaff-scattered', {
  schema: aboard,
  tell: ({ ship }) => `${ship} scatters a cloud of chaff.`,
});

const Clouds = defineState<{ around: string[] }>('chaff-clouds', {
  initial: () => ({ around: [] }),
  reducers: (on) => [
    on(Scattered, ({ around }, { ship }) => around.push(ship)),
    on(TurnEnded, (clouds) => (clouds.around = [])),
  ],
});

/** Each cloud adds 1 to the range of shots at its ship, for the turn. Without `energy` it is free. */
export const chaff = defineRule({
  id: 'chaff',
  version: '1.0.0',
  requires: [impulse],
  defines: [Line, Scatter, Scattered, Clouds],
  rules: () => [
    handle(Scatter, function* ({ ship }, context): Script {
      const vessel = survivingVessel(context, ship);
      const scattered = yield Scattered({ ship });
      yield* pay(
        context,
        { vessel, cost: '3/2', use: 'for chaff', from: [Line, 'batteries'] },
        scattered,
      );
    }),
    modify(EffectiveRange, ({ target }, { read }) => {
      const amount = read(Clouds).around.filter((ship) => ship === target.id).length;
      return amount ? { amount, reason: 'chaff' } : undefined;
    }),
  ],
});
