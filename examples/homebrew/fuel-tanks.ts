import {
  builtOf,
  BuiltForm,
  combat,
  cutToBuilt,
  HullDamaged,
  neverBuilt,
  RepairForm,
  Repairs,
  VesselForm,
  vesselOf,
  VesselSet,
} from 'enfilade/combat';
import { answer, defineFields, defineRule, when } from 'enfilade/engine';
import * as z from 'zod';

const tanks = { tanks: z.int().min(0).optional() };
const Tanks = defineFields(VesselForm, tanks);
const TanksBuilt = defineFields(BuiltForm, tanks);
const TanksAsked = defineFields(RepairForm, tanks);

/** Each hit on the hull holes a fuel tank, until the referee repairs it. */
export const fuelTanks = defineRule({
  id: 'fuel-tanks',
  version: '1.0.0',
  requires: [combat],
  defines: [Tanks, TanksBuilt, TanksAsked],
  rules: () => [
    when(HullDamaged, ({ ship }, view) => {
      const { tanks } = Tanks.of(vesselOf(view, ship));
      return tanks ? VesselSet({ ship, fields: { tanks: tanks - 1 } }) : undefined;
    }),

    answer(Repairs, (order, view) => {
      const { tanks: asked } = TanksAsked.of(order);
      if (asked === undefined) return undefined;
      const { tanks: built } = Tanks.of(builtOf(view, order.ship));
      if (!built) return [neverBuilt(order.ship, 'tanks', ['tanks'])];
      const { tanks: left = 0 } = Tanks.of(vesselOf(view, order.ship));
      const amount = cutToBuilt(asked, left, built);
      return [{ kind: 'other' as const, name: 'tanks', amount, fields: { tanks: left + amount } }];
    }),
  ],
});
