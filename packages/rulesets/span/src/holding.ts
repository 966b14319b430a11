import {
  ActsAfter,
  borrowerOf,
  couldFire,
  isFighting,
  isReady,
  nameOfSeat,
  playerOf,
  ReadyTakenBack,
  seatOf,
  shipName,
  survivingVessel,
  type SideSeat,
} from 'enfilade/combat';
import {
  answer,
  defineOrder,
  handle,
  mention,
  veto,
  when,
  type Hook,
  type View,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { CountGivenUp, CountPassed } from './events.ts';
import type { SpanVessel } from './fields.ts';
import { countOf } from './initiative.ts';
import { distance } from './plane.ts';
import { activityOf, spanVessel, SpanVessels, unspentWeapons } from './state.ts';
import { MayAct } from './tokens.ts';

/** The order `pass` (span 14). */
export const Pass = defineOrder('pass', {
  about: "Lets a vessel's count go by, so that slower enemies may attack. It keeps its Rating.",
  schema: z.strictObject({ ship: shipName }),
  units: ({ ship }) => [ship],
  tell: ({ ship }) => `${ship} passes.`,
});

function couldFireAtEnemy(view: View, firer: SpanVessel): boolean {
  const weapons = unspentWeapons(view, firer);
  if (!weapons.length) return false;
  // Among fleets most pairs are out of range, and need not be put to every rule.
  const reach = Math.max(...weapons.map(({ range }) => range[2]));
  return view.read(SpanVessels).some((target) => {
    if (target.side === firer.side || !isFighting(target) || target.hidden) return false;
    if (distance(firer.at, target.at) > reach) return false;
    return weapons.some((weapon) => couldFire(view, { firer, target }, weapon));
  });
}

/** A vessel, and the count at which it attacks. */
interface Attacker {
  readonly vessel: SpanVessel;
  readonly count: number;
}

/** Of the vessels that pass a test and could attack, the one with the highest count. */
function fastest(view: View, test: (attacker: Attacker) => boolean): Attacker | undefined {
  const mayAct = ({ vessel, count }: Attacker): boolean =>
    !view.objection(MayAct, { vessel, count, inTurn: true });
  return view
    .read(SpanVessels)
    .filter(isFighting)
    .map((vessel) => ({ vessel, count: countOf(view, vessel) }))
    .filter(test)
    .sort((one, other) => other.count - one.count)
    .find((each) => mayAct(each) && couldFireAtEnemy(view, each.vessel));
}

/** Span 13 and crews 5: whether a seat's attacks wait for this vessel's count. */
function waitsFor(view: View, { side, player }: SideSeat, vessel: SpanVessel): boolean {
  if (vessel.side !== side) return !vessel.hidden;
  if (player === undefined || (playerOf(vessel) ?? player) === player) return false;
  // With no order to judge, a ship that is lent to the player could take part in the next.
  return !(view.ordered?.includes(vessel.id) ?? borrowerOf(view, vessel) === player);
}

/** Span 13: the vessel that holds the highest count above this, of those that a seat waits for. */
const holder = (view: View, seat: SideSeat, above: number): Attacker | undefined =>
  fastest(
    view,
    ({ vessel, count }) =>
      count > above &&
      waitsFor(view, seat, vessel) &&
      activityOf(view, vessel.id).gaveUp !== count &&
      !isReady(view, nameOfSeat(seatOf(vessel))),
  );

/** Span 13 and 14: a side attacks only once other sides' vessels with higher counts have. */
export const holding: readonly Hook[] = [
  veto(MayAct, ({ vessel: { id }, count }, view) => {
    const { passed, count: taken } = activityOf(view, id);
    if (!passed?.includes(count)) return undefined;
    const wayOut = taken === undefined ? 'It can defer, or wait' : 'It must wait';
    return `${mention(id)} has passed at count ${count}. ${wayOut} for the next Round (span 14).`;
  }),

  veto(MayAct, ({ vessel, count, inTurn }, view) => {
    if (inTurn || view.sender !== vessel.side) return undefined;
    const faster = holder(view, { side: vessel.side, player: view.player }, count);
    if (!faster) return undefined;
    const { id, side } = faster.vessel;
    const whose = side === vessel.side ? playerOf(faster.vessel) : `side ${side}`;
    return `${mention(vessel.id)} would act at count ${count}, but ${mention(id)} of ${whose} holds count ${faster.count}. Wait until it has fired all it can, or sends pass, defer or ready (span 13).`;
  }),

  answer(ActsAfter, (seat, view) => {
    const isOwn = ({ vessel }: Attacker): boolean =>
      vessel.side === seat.side &&
      (playerOf(vessel) === seat.player ||
        (!!seat.player && borrowerOf(view, vessel) === seat.player));
    const next = fastest(view, isOwn);
    const faster = next && holder(view, seat, next.count);
    return faster && seatOf(faster.vessel);
  }),

  // Crews 7.
  when(ReadyTakenBack, ({ side, player }, view) =>
    view
      .read(SpanVessels)
      .filter((vessel) => vessel.side === side && (player ?? playerOf(vessel)) === playerOf(vessel))
      .filter(isFighting)
      .map((vessel) => CountGivenUp({ ship: vessel.id, count: countOf(view, vessel) })),
  ),

  handle(Pass, ({ ship }, context) => {
    survivingVessel(context, ship);
    const count = countOf(context, spanVessel(context, ship));
    if (activityOf(context, ship).passed?.includes(count)) {
      context.moot(`${mention(ship)} has passed at count ${count} already.`);
    }
    return CountPassed({ ship, count });
  }),
];
