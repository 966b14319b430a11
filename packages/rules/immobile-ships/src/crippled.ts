import type { SpanVessel, SpanWeapon } from 'enfilade/rulesets/span';

type Mobility = Pick<SpanVessel, 'kind' | 'immobile'>;

/** Immobile-ships 3: whether the rule touches a vessel. A station was never mobile. */
export function isCrippled({ kind, immobile }: Mobility): boolean {
  return kind === 'ship' && immobile;
}

/** Immobile-ships 1: whether a vessel can still bring a weapon on that mount to bear. */
export function bringsToBear(vessel: Mobility, { mount }: Pick<SpanWeapon, 'mount'>): boolean {
  return mount !== 'fixed' || !isCrippled(vessel);
}
