import { declareAttacks, Fire, IsLost, isPresent, musterFire } from 'enfilade/combat';
import { handle, type Hook } from 'enfilade/engine';
import { landAttack } from './damage.ts';
import { planAttacks, spanShot } from './gunnery.ts';
import { countOf, takeCount } from './initiative.ts';
import { spanVessel } from './state.ts';
import { MayAct, RollAttack } from './tokens.ts';

/** Span 6: the weapons resolve one after another, in the order named. */
export const fire: Hook = handle(Fire, function* (order, context) {
  const mustered = yield* musterFire(order, context, ({ objections }) => {
    const vessel = spanVessel(context, order.ship);
    return [...objections, context.objection(MayAct, { vessel, count: countOf(context, vessel) })];
  });
  yield takeCount(context, order.ship, countOf(context, spanVessel(context, order.ship)));
  for (const planned of planAttacks(context, yield* declareAttacks(mustered))) {
    const { firer, target, weapon } = spanShot(context, planned.attack, planned.weapon);
    if (!isPresent(target) || target.hidden || (yield* IsLost({ vessel: firer }))) return;
    if (!(yield* IsLost({ vessel: firer, weapon }))) yield landAttack(yield* RollAttack(planned));
  }
});
