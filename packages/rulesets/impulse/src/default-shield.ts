import type { View } from 'enfilade/engine';
import { strongestFirst } from './shields.ts';
import { shieldsInForce, UsualShield, type ImpulseShot } from './tokens.ts';

/** Impulse 4: of the shields open to a firer, the strongest, unless a rule has a `reason` for another. */
export function defaultShield(
  view: View,
  { firer, target }: Pick<ImpulseShot, 'firer' | 'target'>,
  open: readonly number[],
): { readonly shield: number | undefined; readonly reason?: string } {
  const ruled = open.length > 1 && view.get(UsualShield, { firer, target });
  if (ruled && open.includes(ruled.shield)) return ruled;
  return { shield: strongestFirst(shieldsInForce(view, target), open)[0] };
}
