import type { AnyRule } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';

/** The built-in modules that end a battle. They stand apart, so that an app can bundle just these. */
export const builtInEndings: readonly AnyRule[] = [victory];
