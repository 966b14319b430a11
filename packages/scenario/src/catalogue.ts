import { combat } from 'enfilade/combat';
import type { AnyRule } from 'enfilade/engine';
import { impulseRules } from './catalogue/impulse-rules.ts';
import { spanRules } from './catalogue/span-rules.ts';

/** Every module that ships with Enfilade, for scenarios and logs that name them by id. */
export const builtInRules: readonly AnyRule[] = [combat, ...spanRules, ...impulseRules];
