import { combat, defineUses, LandHit, shipName, Tactics, TrueRange } from 'enfilade/combat';
import { survivingVessel, Worth, type Vessel } from 'enfilade/combat';
import { answer, defineOrder, defineRule, handle, type View } from 'enfilade/engine';
import * as z from 'zod';

const Ram = defineOrder('ram', {
  schema: z.strictObject({ ship: shipName, target: shipName }),
  units: ({ ship }) => [ship],
});
const Prime = defineOrder('prime', {
  schema: z.strictObject({ ship: shipName }),
  units: ({ ship }) => [ship],
});
const [Primings, Rammings] = [defineUses('primed'), defineUses('rammed')];

const isPrimed = (view: View, { id: ship }: Vessel): boolean =>
  Primings.of(view, { ship }).inBattle > Rammings.of(view, { ship }).inBattle;

/** A ship takes 2 damage to prime its ram, which then does 10 to a ship within 2. */
export const rams = defineRule({
  id: 'rams',
  version: '1.0.0',
  requires: [combat],
  defines: [Prime, Ram, ...Primings.tokens, ...Rammings.tokens],
  rules: () => [
    handle(Prime, function* ({ ship }, context) {
      if (isPrimed(context, survivingVessel(context, ship))) context.refuse('It is primed.');
      yield Primings.spend(context, { ship }, { inTurn: 1 });
      yield* LandHit({ ship, amount: 2 });
    }),
    handle(Ram, function* ({ ship, target: id }, context) {
      const [firer, target] = [survivingVessel(context, ship), survivingVessel(context, id)];
      if (!isPrimed(context, firer)) context.refuse('Give "prime" first.');
      if ((context.get(TrueRange, { firer, target })?.amount ?? 0) > 2) context.refuse('Too far.');
      yield Rammings.spend(context, { ship }, { inTurn: 1 });
      yield* LandHit({ ship: id, amount: 10 });
    }),

    answer(Worth, (vessel, view) => (isPrimed(view, vessel) ? 6 : 0)),
    answer(Tactics, ({ vessel, target, range, pick }) => {
      if (range > 2 || pick(['ram', 'no ram']) === 'no ram') return [];
      const data = { ship: vessel.id, target: target.id };
      return [{ order: 'ram', data, reason: `rams ${target.id}` }];
    }),
  ],
});
