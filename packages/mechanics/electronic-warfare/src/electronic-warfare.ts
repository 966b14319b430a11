import {
  Clock,
  combat,
  Conditions,
  FULL_SENSOR_RATING,
  MayChangeAgain,
  SensorRating,
  Shift,
  survivingVessel,
  VesselReport,
} from 'enfilade/combat';
import { answer, byId, defineRule, handle, modify } from 'enfilade/engine';
import { shiftFor } from './shift.ts';
import { Ew, EwChanged, ewOf, EwSettings, NetEcm } from './tokens.ts';

const ID = 'electronic-warfare';

/** ECM and ECCM, and the shift that they put on fire. It runs under either ruleset. */
export const electronicWarfare = defineRule({
  id: ID,
  version: '1.0.0',
  about: 'ECM and ECCM, and the shift that they put on fire.',
  stage: 'core',
  requires: [combat],
  defines: [Ew, EwChanged, EwSettings, NetEcm],

  rules: () => [
    handle(Ew, ({ ship, ecm, eccm }, context) => {
      const { ask, objection, read, refuse } = context;
      const rating = ask(SensorRating, survivingVessel(context, ship)).at(-1) ?? FULL_SENSOR_RATING;
      if (ecm + eccm > rating) {
        refuse(
          `${ship}'s ECM and ECCM come to ${ecm + eccm}, and may come to at most its sensor rating of ${rating} (${ID} 1).`,
        );
      }

      const now = ewOf(context, ship);
      if (ecm === now.ecm && eccm === now.eccm) return undefined;
      const last = byId(read(EwSettings), ship);
      const wait = last && objection(MayChangeAgain, { since: last.moment });
      if (wait) refuse(`${ship} has changed its ECM or ECCM already (${ID} 1). ${wait.reason}`);
      return EwChanged({ ship, ecm, eccm, moment: ask(Clock, undefined)[0]?.moment });
    }),

    modify(NetEcm, ({ firer }, view) => {
      const { eccm } = ewOf(view, firer.id);
      return eccm ? { amount: -eccm, reason: 'ECCM', clause: '2' } : undefined;
    }),

    modify(Shift, (shot, view) => {
      const working = view.reckon(NetEcm, shot, ewOf(view, shot.target.id).ecm);
      if (!working.base && !working.modifiers.length) return undefined;
      const reason = `net ECM of ${Math.max(0, working.total)}`;
      return { amount: shiftFor(working.total), reason, clause: '2', working };
    }),

    answer(VesselReport, ({ id }, view) => {
      const { ecm, eccm } = ewOf(view, id);
      return { ecm, eccm };
    }),
    answer(Conditions, ({ id }, view) => {
      const { ecm, eccm } = ewOf(view, id);
      return [ecm && `${ecm} ECM`, eccm && `${eccm} ECCM`].filter(Boolean).join(', ') || undefined;
    }),
  ],
});
