export { ExpectationError, expectSame } from './expectation.ts';
export { given, type Given } from './given.ts';
export { playChecked, type Played, type ScriptedOrder } from './guarantees.ts';
export type { Then } from './then.ts';
