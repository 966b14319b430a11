import { Clock, vesselOf } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { ecmPerCombination } from './arithmetic.ts';
import { TargettingFields } from './fields.ts';
import { gunnerOf, lockOn, type Combination } from './state.ts';

export const momentOf = ({ get }: View): number => get(Clock, undefined)?.moment ?? 0;

/** D202.11 and D202.13: the ECM that a combination would cost now. None, if its lock has only just been lost. */
export function priceOf(
  view: View,
  ship: string,
  combination: Combination,
  rebuyCosts: boolean,
): number | undefined {
  const lock = lockOn(gunnerOf(view, ship), combination);
  if (lock?.lostAt === momentOf(view)) return undefined;
  const costs = !lock || (rebuyCosts && lock.lostAt !== undefined);
  return costs ? ecmPerCombination(TargettingFields.of(vesselOf(view, ship))) : 0;
}
