// The one file of the page that knows which modules there are.
import type { AnyRule } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';

/** Every rule module that the page can run. */
export const rules: readonly AnyRule[] = builtInRules;
