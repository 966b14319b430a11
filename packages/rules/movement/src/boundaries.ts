import { answer, mention, type Hook, type View } from 'enfilade/engine';
import {
  afterStep,
  FACINGS,
  IMPULSES_IN_TURN,
  nowIn,
  shieldsFacing,
  UsualShield,
  type ImpulseVessel,
  type Placement,
} from 'enfilade/rulesets/impulse';
import { stepImpulses } from './charts.ts';
import { speedOf } from './state.ts';

/** The impulse of the next step at a speed, counting on into the next turn. */
function nextStep(view: View, speed: number): number {
  const steps = stepImpulses(speed);
  const later = steps.find((impulse) => impulse > nowIn(view).impulse);
  return later ?? IMPULSES_IN_TURN + (steps[0] ?? Infinity);
}

/** Of two units, the one that steps first, or the slower if both step then. Neither at one speed. */
function firstToStep(
  view: View,
  one: ImpulseVessel,
  other: ImpulseVessel,
): ImpulseVessel | undefined {
  const [its, others] = [speedOf(view, one), speedOf(view, other)];
  if (its === others) return undefined;
  return (nextStep(view, its) - nextStep(view, others) || its - others) < 0 ? one : other;
}

/** The firer's bearing from the target, if the firer stood a hex straight ahead. */
function bearingOnceAhead(firer: Placement, target: Placement): number {
  const { bearing = 0 } = afterStep(firer, target.at);
  const apart = 60 * (FACINGS.indexOf(firer.facing) - FACINGS.indexOf(target.facing));
  return (bearing + apart + 540) % 360;
}

/** Movement 9 (D3.41): on a shield boundary, the next step settles the default. */
export const boundaries: Hook = answer(UsualShield, ({ firer, target }, view) => {
  const mover = firer.at === target.at ? undefined : firstToStep(view, firer, target);
  if (!mover) return undefined;
  const [shield] = shieldsFacing(
    mover === firer ? bearingOnceAhead(firer, target) : afterStep(target, firer.at).bearing,
  );
  return shield
    ? { shield, reason: `${mention(mover.id)}'s next step leads to ${shield}, by D3.41` }
    : undefined;
});
