import { Pursuers, Tactics, TrueRange, vesselOf } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { speedOf, speedsAreFixed } from 'enfilade/rules/movement';
import { bearing, impulseVessel, shieldsFacing } from 'enfilade/rulesets/impulse';
import { Decelerate } from './orders.ts';
import { Histories } from './state.ts';

/** A halt takes two impulses, in which the range may fall by this much. */
const NOTICE = 4;
/** A slower ship gains too little by it. */
const WORTH_STOPPING = 5;

/** A captain may stop short of a volley or a seeker, behind the shield that faces it. */
export const tactics: Hook = answer(Tactics, ({ vessel, target, range, fireAt, pick }, view) => {
  if (!speedsAreFixed(view) || speedOf(view, vessel) < WORTH_STOPPING) return undefined;
  const seeker = view
    .get(Pursuers, vessel)
    .map(({ id }) => vesselOf(view, id))
    .find((firer) => (view.get(TrueRange, { firer, target: vessel })?.amount ?? 0) <= 2 * NOTICE);
  const threat = seeker ?? (range <= Math.min(fireAt, NOTICE) + NOTICE ? target : undefined);
  if (!threat || Histories.of(view, vessel.id).stopping || !pick(['', 'emergency stop'])) return;
  const toward = bearing(impulseVessel(view, vessel.id), impulseVessel(view, threat.id).at);
  const data = { ship: vessel.id, shield: shieldsFacing(toward)[0] };
  return [{ order: Decelerate.id, data, reason: `stops short of ${threat.id}` }];
});
