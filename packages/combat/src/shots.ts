import {
  defineCheck,
  definePoint,
  defineQuery,
  defineStep,
  sumOf,
  type Modifier,
  type Reckoning,
  type View,
} from 'enfilade/engine';
import type { DeclaredAttack } from './events.ts';
import { named, vesselOf } from './fleet.ts';
import type { Vessel, Weapon } from './forms.ts';

/** One vessel's attack, with both vessels as they stand. */
export interface Engagement<Unit extends Vessel = Vessel> {
  readonly attack: DeclaredAttack;
  readonly firer: Unit;
  readonly target: Unit;
}

/** One weapon's part in an attack. */
export interface Shot<Unit extends Vessel = Vessel> extends Engagement<Unit> {
  readonly weapon: Unit['weapons'][number];
}

/** A shot that is asked for. Its attack lists this weapon alone. */
export interface ProposedShot<Unit extends Vessel = Vessel> extends Shot<Unit> {
  /** The firer's weapons that this order has already committed to the target. */
  readonly alongside: Unit['weapons'];
  /** Whether the order names this weapon, so that a veto refuses it. If not, it is left out. */
  readonly named: boolean;
}

/** One weapon of a declared attack, as things stand. `Unit` is the loaded ruleset's type of vessel. */
export function shotOf<Unit extends Vessel = Vessel>(
  view: View,
  attack: DeclaredAttack,
  weapon: string,
): Shot<Unit> {
  const firer = vesselOf(view, attack.ship) as Unit;
  const target = vesselOf(view, attack.target) as Unit;
  return { attack, firer, target, weapon: named(firer.weapons, weapon) };
}

/** Veto this to forbid one weapon at one target. */
export const MayFire = defineCheck<ProposedShot>(
  'may-fire',
  'Whether one weapon may fire at a target. "weapons: all" leaves out those that may not.',
);

/** Veto this to refuse a whole attack. */
export const MayAttack = defineCheck<Engagement>(
  'may-attack',
  'Whether an attack may go ahead, once its weapons are settled. A veto refuses the whole order.',
);

/** Replace this to let what is destroyed go on firing. */
export const IsLost = defineStep<{ readonly vessel: Vessel; readonly weapon?: Weapon }, boolean>(
  'is-lost',
  'Whether a vessel, or one of its weapons, is past firing.',
);

/** Combat 8: the referee's modifier, which is `combat`'s own, takes no shift below 0. */
function totalShift(base: number, modifiers: readonly Modifier[]): number {
  const total = sumOf(base, modifiers);
  if (total >= 0) return total;
  const others = modifiers.filter(({ rule }) => rule !== 'combat');
  return Math.max(total, Math.min(0, sumOf(base, others)));
}

/** The point at which a rule interferes with a shot, under either ruleset. */
export const Shift = definePoint<Shot>('shift', {
  about: 'Steps of interference with a shot. Each ruleset says what a step costs.',
  basis: 'shift',
  combine: totalShift,
});

/** Answer this to add a reckoning to previews. */
export const ShotForecast = defineQuery<Shot, Reckoning>(
  'shot-forecast',
  'The values that would decide a shot, as far as they are known before any roll.',
);
