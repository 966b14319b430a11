import { combine, defineQuery, type View } from 'enfilade/engine';
import { isPresent, Vessels } from './fleet.ts';
import type { Vessel } from './forms.ts';

/** Answer `true` for a unit that a weapon has launched, and that is not meant to come back. */
export const IsExpendable = defineQuery<Vessel, true>(
  'is-expendable',
  'Whether a unit is ammunition, such as a drone. It leaves no wreck, and is in no next battle.',
).combinedBy(combine.any);

/** The vessels that a table or a map shows: all but the expendable ones that are no longer there. */
export function vesselsShown({ read, get }: View): Vessel[] {
  return read(Vessels).filter((vessel) => isPresent(vessel) || !get(IsExpendable, vessel));
}
