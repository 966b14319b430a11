import { survivingVessel, type Vessel } from 'enfilade/combat';
import { mention, type Context } from 'enfilade/engine';
import { needsEnergy } from 'enfilade/rules/energy';

/** The ship that an order is given to. This module serves the units that `energy` binds. */
export function servedVessel(context: Context, ship: string): Vessel {
  const vessel = survivingVessel(context, ship);
  if (needsEnergy(context, vessel)) return vessel;
  return context.refuse(
    `${mention(ship)} has no reserve power: that takes a size class of 1 to 5, and a warp, impulse or apr box as built. Leave the order out.`,
  );
}
