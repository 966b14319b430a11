import { combine, defineQuery, type View } from 'enfilade/engine';
import { isPresent, Vessels } from './fleet.ts';
import type { Vessel } from './forms.ts';
import { SIZE_CLASS, SizeClass } from './unit-queries.ts';

/**
 * Answer `true` for ammunition, such as a drone. Size class 7 always is. No side is waited for on
 * its account, it keeps no enemy from withdrawing, and it does not count for victory.
 */
export const IsExpendable = defineQuery<Vessel, true>(
  'is-expendable',
  'Whether a unit is ammunition, such as a drone. It leaves no wreck, and is in no next battle.',
).combinedBy(combine.any);

/** Whether a unit is a ship or a station: neither a shuttle nor ammunition. */
export const isShip = ({ get }: View, vessel: Vessel): boolean =>
  (get(SizeClass, vessel) ?? 0) <= SIZE_CLASS.smallestShip && !get(IsExpendable, vessel);

/** The vessels that a table or a map shows: all but the expendable ones that are no longer there. */
export function vesselsShown({ read, get }: View): Vessel[] {
  return read(Vessels).filter((vessel) => isPresent(vessel) || !get(IsExpendable, vessel));
}
