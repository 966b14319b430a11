import {
  combat,
  defineUses,
  MayMove,
  orderedVessel,
  shipName,
  survivingVessel,
  TrueRange,
  VesselForm,
  Vessels,
} from 'enfilade/combat';
import { defineFields, defineOrder, defineRule, handle, veto } from 'enfilade/engine';
import * as z from 'zod';

const Beam = defineFields(VesselForm, { tractorRange: z.int().min(0).optional() });

const hold = z.strictObject({ ship: shipName, target: shipName });
const Tractor = defineOrder('tractor', { schema: hold, units: ({ ship }) => [ship] });
const Holds = defineUses('seized', {
  inTurn: 1,
  tell: ({ ship, target }) => `${ship}'s tractor beam seizes ${target}.`,
});

/** A ship holds another still until the turn is over, or until it is itself destroyed. */
export const tractorBeam = defineRule({
  id: 'tractor-beam',
  version: '1.0.0',
  requires: [combat],
  defines: [Beam, Tractor, ...Holds.tokens],
  rules: () => [
    handle(Tractor, ({ ship, target }, context) => {
      const firer = survivingVessel(context, ship);
      const range = context.get(TrueRange, {
        firer,
        target: orderedVessel(context, target, ['target']),
      });
      const { tractorRange = -1 } = Beam.of(firer);
      return range && range.amount <= tractorRange
        ? Holds.spend(context, { ship, target })
        : context.refuse(`${ship} has no tractor beam that reaches ${target}.`);
    }),
    veto(MayMove, ({ id }, view) => {
      const holder = view
        .read(Vessels)
        .find((each) => !each.destroyed && Holds.of(view, { ship: each.id, target: id }).inTurn);
      return holder && `${holder.id}'s tractor beam holds ${id}.`;
    }),
  ],
});
