import { MayAttack, MayLaunch, MayWithdraw, SIZE_CLASS, SizeClass } from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import { mention, veto, type Hook, type View } from 'enfilade/engine';
import { holderOf } from './state.ts';

/** Tractors 8: a held ship fires and launches only at its holder, or at size class 6 or 7. */
export function forbiddenTarget(
  { firer, target }: { readonly firer: Vessel; readonly target: Vessel },
  view: View,
): string | undefined {
  const holder = holderOf(view, firer, 'ship');
  if (holder === undefined || holder === target.id) return undefined;
  if ((view.get(SizeClass, target) ?? 0) >= SIZE_CLASS.shuttle) return undefined;
  return `${mention(firer.id)} is held, and may not fire or launch at ${mention(target.id)} (tractors 8). Aim at its holder ${mention(holder)}, or at a shuttle or a seeker.`;
}

/** Tractors 8. These judge orders only, so fire that is already ordered stands. */
export const heldShips: readonly Hook[] = [
  veto(MayAttack, forbiddenTarget),
  veto(MayLaunch, forbiddenTarget),
  veto(MayWithdraw, (vessel, view) => {
    const holder = holderOf(view, vessel, 'ship');
    return (
      holder &&
      `${mention(holder)} holds ${mention(vessel.id)}, which cannot withdraw until that link ends (tractors 8).`
    );
  }),
];
