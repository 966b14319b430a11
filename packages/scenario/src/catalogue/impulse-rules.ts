import type { AnyRule } from 'enfilade/engine';

export const impulseRules: readonly AnyRule[] = [];
