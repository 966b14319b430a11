import {
  Clock,
  combat,
  Conditions,
  counted,
  MayChangeAgain,
  MinorChange,
  sensorRatingOf,
  Shift,
  survivingVessel,
  VesselReport,
} from 'enfilade/combat';
import {
  answer,
  byId,
  countAs,
  defineRule,
  handle,
  modify,
  provide,
  type Context,
  type OrderOf,
  type AnyRule,
} from 'enfilade/engine';
import { candidates } from './candidates.ts';
import { allot, CircuitTiming, EwCircuits, usualRating } from './circuits.ts';
import { shiftFor } from './shift.ts';
import { Ew, EwChanged, ewOf, EwSettings, IgnoresEw, NetEcm, SetEw } from './tokens.ts';

const ID = 'electronic-warfare';

/** Clause 1: refuses to switch a circuit back too soon. Gives the rating, if the log needs it. */
function tryCircuits(
  { get, read, refuse }: Context,
  order: OrderOf<typeof Ew>,
  rating: number,
  moment = 0,
): number | undefined {
  const timing = get(CircuitTiming, undefined);
  if (!timing) return undefined;
  const { turn, units } = read(EwCircuits);
  const used = byId(units, order.ship)?.circuits ?? [];
  const { circuits, switching } = allot(used, order, rating, { turn, moment });

  const waits = switching
    .flatMap(({ switched }) => switched ?? [])
    .map((then) => timing.wait - (turn - then.turn) * timing.inTurn - (moment - then.moment))
    .filter((wait) => wait > 0);
  if (waits.length) {
    refuse(
      `${order.ship} would have to switch back ${counted(waits.length, 'circuit')} within ${counted(timing.wait, timing.called)} of switching (${ID} 1). Ask for less, or wait ${counted(Math.max(...waits), timing.called)}.`,
    );
  }
  // The log needs the rating only if `usualRating` would give other circuits, and so another count.
  const usual = allot(used, order, usualRating(order), { turn, moment });
  return usual.circuits.length === circuits.length ? undefined : rating;
}

const definition = defineRule({
  id: ID,
  version: '2.0.0',
  since: '0.1.0',
  marksUnits: true,
  migrations: [
    {
      from: '1.0.0',
      corrected:
        'Under impulse, ECM and ECCM may change at any time, but a circuit that has switched between them waits 8 impulses to switch back.',
    },
  ],
  about: 'ECM and ECCM, and the shift that they put on fire.',
  stage: 'core',
  requires: [combat],
  defines: [
    Ew,
    SetEw,
    EwChanged,
    EwSettings,
    EwCircuits,
    CircuitTiming,
    NetEcm,
    IgnoresEw,
    countAs(EwChanged, MinorChange, () => ({})),
  ],

  rules: () => [
    handle(Ew, (order) => SetEw(order)),
    provide(SetEw, function* ({ restate, ...order }, context) {
      const { ship, ecm, eccm } = order;
      const { get, objection, read, refuse } = context;
      const rating = sensorRatingOf(context, survivingVessel(context, ship));
      if (ecm + eccm > rating) {
        refuse(
          `${ship}'s ECM and ECCM come to ${ecm + eccm}, and may come to at most its sensor rating of ${rating} (${ID} 1).`,
        );
      }

      const now = ewOf(context, ship);
      if (!restate && ecm === now.ecm && eccm === now.eccm) return;
      const last = byId(read(EwSettings), ship);
      const wait = last && objection(MayChangeAgain, { since: last.moment });
      if (wait) refuse(`${ship} has changed its ECM or ECCM already (${ID} 1). ${wait.reason}`);
      const moment = get(Clock, undefined)?.moment;
      yield EwChanged({ ...order, moment, rating: tryCircuits(context, order, rating, moment) });
    }),

    modify(NetEcm, ({ firer }, view) => {
      const { eccm } = ewOf(view, firer.id);
      return eccm ? { amount: -eccm, reason: 'ECCM', clause: '2' } : undefined;
    }),

    modify(Shift, (shot, view) => {
      if (view.get(IgnoresEw, shot)) return undefined;
      const working = view.reckon(NetEcm, shot, ewOf(view, shot.target.id).ecm);
      if (!working.base && !working.modifiers.length) return undefined;
      const reason = `net ECM of ${Math.max(0, working.total)}`;
      return { amount: shiftFor(working.total), reason, clause: '2', working };
    }),

    ...candidates,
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

/** The type of `electronicWarfare`, by which a plugin's declaration file refers to it. */
export type ElectronicWarfareModule = typeof definition & AnyRule;

/** ECM and ECCM, and the shift that they put on fire. It runs under either ruleset. */
export const electronicWarfare: ElectronicWarfareModule = definition;
