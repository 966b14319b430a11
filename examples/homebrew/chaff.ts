import { defineUses, shipName, survivingVessel } from 'enfilade/combat';
import { defineOrder, defineRule, handle, modify, type Script } from 'enfilade/engine';
import { defineLine, pay } from 'enfilade/rules/energy';
import { EffectiveRange, impulse } from 'enfilade/rulesets/impulse';
import * as z from 'zod';

const Line = defineLine('chaff', { schema: z.int().min(0).max(9), about: 'A cloud costs 1.5.' });

const aboard = z.strictObject({ ship: shipName });
const Scatter = defineOrder('scatter-chaff', { schema: aboard, units: ({ ship }) => [ship] });
const Clouds = defineUses('chaff-scattered', {
  tell: ({ ship }) => `${ship} scatters a cloud of chaff.`,
});

/** Each cloud adds 1 to the range of shots at its ship, for the turn. Without `energy` it is free. */
export const chaff = defineRule({
  id: 'chaff',
  version: '1.0.0',
  requires: [impulse],
  defines: [Line, Scatter, ...Clouds.tokens],
  rules: () => [
    handle(Scatter, function* ({ ship }, context): Script {
      const vessel = survivingVessel(context, ship);
      const scattered = yield Clouds.spend(context, { ship });
      yield* pay(
        context,
        { vessel, cost: '3/2', use: 'for chaff', from: [Line, 'batteries'] },
        scattered,
      );
    }),
    modify(EffectiveRange, ({ target }, view) => {
      const amount = Clouds.of(view, { ship: target.id }).inTurn;
      return amount ? { amount, reason: 'chaff' } : undefined;
    }),
  ],
});
