import type { AnyRule } from 'enfilade/engine';
import { autofire } from 'enfilade/rules/autofire';
import { debris } from 'enfilade/rules/debris';
import { immobileShips } from 'enfilade/rules/immobile-ships';
import { stationArcs } from 'enfilade/rules/station-arcs';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { span } from 'enfilade/rulesets/span';

export const spanRules: readonly AnyRule[] = [
  span,
  timeOnTarget,
  debris,
  immobileShips,
  stationArcs,
  autofire,
];
