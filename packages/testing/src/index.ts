export { ExpectationError, expectSame } from './expectation.ts';
export { given, type Given } from './given.ts';
export { playChecked, type Played, type ScriptedOrder } from './guarantees.ts';
export { storeChecks, type Connect, type StoreCheck } from './store-checks.ts';
export type { Then } from './then.ts';
