import {
  isFighting,
  LeftOut,
  MayMove,
  MayWithdraw,
  MoveClock,
  shipName,
  survivingVessel,
  Tick,
  TurnEnded,
} from 'enfilade/combat';
import {
  defineOrder,
  handle,
  labelled,
  mention,
  guard,
  optional,
  provide,
  veto,
  type Hook,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { HelmAnswered, HelmOrdered, showHelm, VesselsMoved } from './events.ts';
import { heading, moveValue, SpanVesselFields, type SpanVessel } from './fields.ts';
import { moved, turnBetween } from './plane.ts';
import { activityOf, Round, spanVessel, SpanVessels } from './state.ts';
import { Drifts } from './tokens.ts';

/** The order `helm` (span 9). */
export const Helm = defineOrder('helm', {
  about: 'Sets the heading or the Move that a ship will take at the end of the Round.',
  schema: z.strictObject({ ship: shipName, heading: optional(heading), move: optional(moveValue) }),
  units: ({ ship }) => [ship],
  tell: (order) => `${order.ship} orders ${showHelm(order)}.`,
});

/** The order `end-round` (span 10). */
export const EndRound = defineOrder('end-round', {
  about: 'Moves every ship, and starts the next Round.',
  schema: labelled(z.strictObject({}), 'End the Round'),
  clock: true,
  tell: () => 'The Round ends.',
});

/** Span 10: stations, immobile ships and those that are not fighting stay where they are. */
export function isUnderWay(vessel: SpanVessel): boolean {
  return vessel.kind === 'ship' && !vessel.immobile && isFighting(vessel);
}

/** Span 9 and 10. */
export const movement: readonly Hook[] = [
  guard([TurnEnded, HelmAnswered]),
  handle(Helm, (order, context) => {
    const { ship, heading, move = 0 } = order;
    survivingVessel(context, ship);
    const vessel = spanVessel(context, ship);
    const { turnRate, maxMove = Infinity } = vessel;
    const turn = turnBetween(vessel.heading, heading ?? vessel.heading);
    const refuse = (reason: string): never =>
      context.refuse(`${mention(ship)} ${reason} (span 9).`);

    if (vessel.kind === 'station') refuse('is a station, and has no helm');
    if (vessel.immobile) refuse('is immobile, and does not answer its helm');
    context.uphold([context.objection(MayMove, vessel)]);
    if (activityOf(context, ship).helm) refuse('has had its one helm order for this Round');
    if (turn > turnRate) {
      refuse(`turns at most ${turnRate}° from ${vessel.heading}, and this is ${turn}°`);
    }
    if (move > maxMove) refuse(`makes at most Move ${maxMove}`);
    return HelmOrdered(order);
  }),

  veto(MayWithdraw, (vessel) => {
    const { kind, immobile } = SpanVesselFields.of(vessel);
    const stuck = kind === 'station' ? 'a station' : immobile && 'immobile';
    return stuck
      ? `${mention(vessel.id)} is ${stuck}, and so cannot withdraw (combat 4).`
      : undefined;
  }),

  handle(EndRound, () => MoveClock()),

  provide(Tick, function* (_, context) {
    const goes = (vessel: SpanVessel): boolean => isUnderWay(vessel) || context.get(Drifts, vessel);
    const held = new Set<string>();
    for (const vessel of context.read(SpanVessels)) {
      const veto = goes(vessel) && context.objection(MayMove, vessel);
      if (!veto) continue;
      held.add(vessel.id);
      yield LeftOut({ ship: vessel.id, ...veto });
    }
    const helms: number[] = [];
    for (const { id } of context.read(SpanVessels).filter(isUnderWay)) {
      const { helm } = activityOf(context, id);
      if (!helm || held.has(id)) continue;
      const { event, ...course } = helm;
      helms.push(yield HelmAnswered({ ship: id, ...course }, event));
    }
    const moves = context
      .read(SpanVessels)
      .filter((vessel) => !held.has(vessel.id) && goes(vessel))
      .map((vessel) => {
        const { id, at, heading, move } = vessel;
        const leg = { ship: id, from: at, to: moved(at, heading, move) };
        return isUnderWay(vessel) ? leg : { ...leg, adrift: true };
      });
    yield VesselsMoved({ moves }, helms);
    yield TurnEnded({ turn: context.read(Round).number, called: 'Round' });
  }),
];
