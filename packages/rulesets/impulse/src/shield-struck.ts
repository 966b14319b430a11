import type { View } from 'enfilade/engine';
import { bearingOfFire } from './arrivals.ts';
import { ImpulseAttackFields, isShielded, type ImpulseVessel } from './fields.ts';
import { shieldsFacing } from './hex.ts';
import { strongestFirst } from './shields.ts';
import { impulseShot, modeOfShot, type ImpulseShot, type PlannedShot } from './tokens.ts';

/** Impulse 4: the shields of a target that a firer could strike, lowest first. */
export function shieldsOpenTo(view: View, firer: ImpulseVessel, target: ImpulseVessel): number[] {
  return isShielded(target) ? shieldsFacing(bearingOfFire(view, firer, target)) : [];
}

/** Impulse 4: the choice of the target's owner among two shields or more. It is the stronger. */
function ownersChoice({ target }: ImpulseShot, open: readonly number[]): number[] {
  return strongestFirst(target.shields, open).slice(0, 1);
}

/** Impulse 4: the shield that a shot strikes. A pulse from a boundary strikes two, stronger first. */
export function shieldsStruck(view: View, shot: ImpulseShot, choose = ownersChoice): number[] {
  const mode = modeOfShot(view, shot);
  const open = mode?.enveloping ? [] : shieldsOpenTo(view, shot.firer, shot.target);
  if (open.length < 2) return open;

  const { shield } = ImpulseAttackFields.of(shot.attack);
  if (shield !== undefined && open.includes(shield)) return [shield];
  if (mode?.splash && open.length === 2) return strongestFirst(shot.target.shields, open);
  return choose(shot, open);
}

/** Impulse 4: a resolution's shields are settled as it starts, once for each firer and target. */
export function settleShields(view: View, planned: readonly PlannedShot[]): PlannedShot[] {
  const chosen = new Map<string, number[]>();
  const once: typeof ownersChoice = (shot, open) => {
    const pair = JSON.stringify([shot.firer.id, shot.target.id]);
    const choice = chosen.get(pair) ?? ownersChoice(shot, open);
    chosen.set(pair, choice);
    return choice;
  };
  return planned.map((shot) => ({
    ...shot,
    shields: shieldsStruck(view, impulseShot(view, shot.attack, shot.weapon), once),
  }));
}
