import {
  combat,
  MayMove,
  orderedVessel,
  shipName,
  survivingVessel,
  TrueRange,
  TurnEnded,
  VesselForm,
  vesselOf,
} from 'enfilade/combat';
import {
  defineEvent,
  defineFields,
  defineOrder,
  defineRule,
  defineState,
  handle,
  veto,
} from 'enfilade/engine';
import * as z from 'zod';

const Beam = defineFields(VesselForm, { tractorRange: z.int().min(0).optional() });

const hold = z.strictObject({ ship: shipName, target: shipName });
const Tractor = defineOrder('tractor', { schema: hold, units: ({ ship }) => [ship] });
const Seized = defineEvent('seized', {
  schema: hold,
  tell: ({ ship, target }) => `${ship}'s tractor beam seizes ${target}.`,
});

const Beams = defineState<{ holds: z.output<typeof hold>[] }>('tractor-beams', {
  initial: () => ({ holds: [] }),
  reducers: (on) => [
    on(Seized, ({ holds }, seized) => holds.push({ ...seized })),
    on(TurnEnded, (beams) => (beams.holds = [])),
  ],
});

/** A ship holds another still until the turn is over, or until it is itself destroyed. */
export const tractorBeam = defineRule({
  id: 'tractor-beam',
  version: '1.0.0',
  requires: [combat],
  defines: [Beam, Tractor, Seized, Beams],
  rules: () => [
    handle(Tractor, ({ ship, target }, context) => {
      const firer = survivingVessel(context, ship);
      const range = context.get(TrueRange, {
        firer,
        target: orderedVessel(context, target, ['target']),
      });
      const { tractorRange = -1 } = Beam.of(firer);
      return range && range.amount <= tractorRange
        ? Seized({ ship, target })
        : context.refuse(`${ship} has no tractor beam that reaches ${target}.`);
    }),
    veto(MayMove, ({ id }, view) => {
      const held = view
        .read(Beams)
        .holds.find(({ ship, target }) => target === id && !vesselOf(view, ship).destroyed);
      return held && `${held.ship}'s tractor beam holds ${id}.`;
    }),
  ],
});
