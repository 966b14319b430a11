import { defineRule } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';

/** Dropped shields, transporters, raids, boarding fights and capture. */
export const boarding = defineRule({
  id: 'boarding',
  version: '1.0.0',
  since: '0.3.0',
  marksUnits: true,
  about: 'Marines beam through a dropped shield, to raid a ship or to capture it.',
  requires: [impulse],
  rules: () => [],
});
