import type { Script, View } from 'enfilade/engine';
import { HullDamaged, InternalDamage } from './events.ts';
import { vesselOf } from './fleet.ts';
import { totalDamage, type IncomingHit } from './volleys.ts';

/** Hits that are past a vessel's defences. */
export interface HullHits extends Pick<IncomingHit, 'ship' | 'volley'> {
  readonly hits: readonly Pick<IncomingHit, 'amount' | 'source'>[];
}

/** For a ruleset's `TakeHit`: takes hits off the hull as one amount, and passes each to any chart. */
export function* damageHull(view: View, { ship, hits, volley }: HullHits): Script {
  const { hull = 0, destroyed } = vesselOf(view, ship);
  const total = totalDamage(hits);
  if (destroyed || total === 0) return;
  const amount = Math.min(hull, total);
  const lost = amount ? yield HullDamaged({ ship, amount, left: hull - amount }) : undefined;
  for (const hit of hits) {
    if (vesselOf(view, ship).destroyed) return;
    if (hit.amount) yield InternalDamage({ ship, ...hit, volley }, lost);
  }
}
