import type { Captain } from './captain.ts';
import { random } from './random.ts';
import { quick, tactician } from './tactician/tactician.ts';

/** The captains that need no plugin. The first is the usual one. */
export const builtInCaptains: readonly Captain[] = [tactician, quick, random];
