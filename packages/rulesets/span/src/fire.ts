import { declareAttacks, Fire, IsLost, isPresent, Muster } from 'enfilade/combat';
import { handle, mention, type Hook } from 'enfilade/engine';
import { landAttack } from './damage.ts';
import { planAttacks, spanShot } from './gunnery.ts';
import { countOf, takeCount } from './initiative.ts';
import { spanVessel } from './state.ts';
import { MayAct, RollAttack } from './tokens.ts';

/** Span 6: the weapons resolve one after another, in the order named. */
export const fire: Hook = handle(Fire, function* ({ target, ...attack }, context) {
  const mustered = yield* Muster({ order: Fire.id, target, attacks: [attack], least: 1 });
  const vessel = spanVessel(context, attack.ship);
  const count = countOf(context, vessel);
  context.uphold([...mustered.objections, context.objection(MayAct, { vessel, count })]);
  if (!mustered.attacks.length) context.refuse(`${mention(vessel.id)} has no weapons to fire.`);

  yield takeCount(context, vessel.id, count);
  for (const planned of planAttacks(context, yield* declareAttacks(mustered))) {
    const { firer, target, weapon } = spanShot(context, planned.attack, planned.weapon);
    if (!isPresent(target) || target.hidden || (yield* IsLost({ vessel: firer }))) return;
    if (!(yield* IsLost({ vessel: firer, weapon }))) yield landAttack(yield* RollAttack(planned));
  }
});
