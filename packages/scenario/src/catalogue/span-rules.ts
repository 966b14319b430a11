import type { AnyRule } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { span } from 'enfilade/rulesets/span';

export const spanRules: readonly AnyRule[] = [span, timeOnTarget];
