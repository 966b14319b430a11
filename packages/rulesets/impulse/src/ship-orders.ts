import { isShip, presentVessel, RevealVessel, survivingVessel } from 'enfilade/combat';
import { mention, type Context, type Script } from 'enfilade/engine';
import type { ImpulseVessel } from './fields.ts';
import { CurrentImpulse, impulseVessel } from './state.ts';

// For rules' own orders. Each refusal has the id of the rule that handles the order.

/**
 * The ship that gives an order in plain sight, which reveals it if it is hidden. The order is moot
 * unless the unit is fighting, and refused unless it is a ship: no shuttle or seeker gives one.
 */
export function* shipInPlainSight(context: Context, id: string): Script<ImpulseVessel> {
  if (!isShip(context, survivingVessel(context, id))) {
    context.refuse(
      `${mention(id)} is no ship, and only a ship of size class 1 to 5 can give this order.`,
    );
  }
  yield RevealVessel({ ship: id });
  return impulseVessel(context, id);
}

/** The unit that an order names as its `target`. If that is destroyed or withdrawn, the order is moot. */
export const orderedTarget = (context: Context, id: string): ImpulseVessel =>
  impulseVessel(context, presentVessel(context, id, ['target']).id);

/** Refuses an order while ships are still planning their turn. `deed` follows "No ship may". */
export function refuseOnFirstImpulse(context: Context, deed: string): void {
  if (context.read(CurrentImpulse).now.impulse > 1) return;
  context.refuse(`No ship may ${deed} on impulse 1. Give the order on impulse 2 or later.`);
}
