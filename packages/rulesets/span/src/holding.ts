import { couldFire, isFighting, isReady, shipName, survivingVessel } from 'enfilade/combat';
import { defineOrder, handle, mention, veto, type Hook, type View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { CountPassed } from './events.ts';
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

/** Span 13: the vessel of another side that the sender's attack at this count must wait for. */
function awaited(view: View, { side }: SpanVessel, count: number): SpanVessel | undefined {
  if (view.sender !== side) return undefined;
  return view
    .read(SpanVessels)
    .filter((vessel) => vessel.side !== side && isFighting(vessel) && !vessel.hidden)
    .map((vessel) => ({ vessel, count: countOf(view, vessel) }))
    .filter((turn) => turn.count > count && !isReady(view, turn.vessel.side))
    .sort((one, other) => other.count - one.count)
    .find((turn) => !view.objection(MayAct, turn) && couldFireAtEnemy(view, turn.vessel))?.vessel;
}

/** Span 13 and 14: a side attacks only once other sides' vessels with higher counts have. */
export const holding: readonly Hook[] = [
  veto(MayAct, ({ vessel: { id }, count }, view) => {
    const { passed, count: taken } = activityOf(view, id);
    if (!passed?.includes(count)) return undefined;
    const wayOut = taken === undefined ? 'It can defer, or wait' : 'It must wait';
    return `${mention(id)} has passed at count ${count}. ${wayOut} for the next Round (span 14).`;
  }),

  veto(MayAct, ({ vessel, count }, view) => {
    const faster = awaited(view, vessel, count);
    return (
      faster &&
      `${mention(vessel.id)} would act at count ${count}, but ${mention(faster.id)} of side ${faster.side} holds count ${countOf(view, faster)}. Wait until it has fired all it can, or sends pass, defer or ready (span 13).`
    );
  }),

  handle(Pass, ({ ship }, context) => {
    survivingVessel(context, ship);
    const count = countOf(context, spanVessel(context, ship));
    if (activityOf(context, ship).passed?.includes(count)) {
      context.moot(`${mention(ship)} has passed at count ${count} already.`);
    }
    return CountPassed({ ship, count });
  }),
];
