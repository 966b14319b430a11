import { survivorsOf } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { dump } from 'js-yaml';

/** A battle's survivors, or one side's, as the text of a ship file for the next scenario's `from`. */
export function shipFileOf(view: View, side?: string): string {
  // A line for each field of a ship, and for each weapon.
  return dump({ ships: survivorsOf(view, side) }, { flowLevel: 4, noRefs: true, lineWidth: -1 });
}
