import { VesselForm } from 'enfilade/combat';
import { defineFields, optional } from 'enfilade/engine';
import * as z from 'zod/mini';
import { valueOf, type Share } from './limits.ts';

const WRITTEN = /^ *(\d+ *\/ *\d+|\d*\.?\d+) *$/;
const HOW = 'Give a share from 0 to 1, as a fraction such as 1/3 or a decimal such as 0.5.';

function isShare(share: Share): boolean {
  if (typeof share === 'string' && (share.length > 30 || !WRITTEN.test(share))) return false;
  return valueOf(share) >= 0 && valueOf(share) <= 1;
}

export const share = z
  .union([z.number(), z.string()], { error: HOW })
  .check(z.refine(isShare, HOW));

/** The field `stationArcs` of a vessel, by which the referee alters or lifts its limits. */
export const StationArcFields = defineFields(VesselForm, {
  stationArcs: optional(
    z.union([z.boolean(), z.strictObject({ fixed: optional(share), turret: optional(share) })], {
      error: 'Give false to lift the limits, or shares as in { fixed: 1/2, turret: 1 }.',
    }),
    "false lifts a station's limits, and { fixed, turret } gives it shares of its own.",
  ),
});
