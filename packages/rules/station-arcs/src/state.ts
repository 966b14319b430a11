import { defineShipState, named } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { SpanWeaponFields } from 'enfilade/rulesets/span';
import { countByArc, type Arc } from './limits.ts';

/** Station-arcs 3: the weapons that each vessel was built with. No loss or correction alters them. */
export const BuiltArcs = defineShipState('built-arcs', {
  initial: ({ weapons }) => countByArc(weapons.map((weapon) => SpanWeaponFields.of(weapon))),
  reducers: () => [],
});

export function builtWith({ read }: View, id: string): Record<Arc, number> {
  return named(read(BuiltArcs), id);
}
