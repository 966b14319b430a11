export { ExpectationError, expectSame } from './expectation.ts';
export { given, type Given } from './given.ts';
export { playChecked, type Played } from './guarantees.ts';
export type { Script, ScriptedOrder } from './script.ts';
export { selfPlay, SelfPlayError, type SelfPlayed, type SelfPlayOptions } from './self-play.ts';
export { storeChecks, type Connect, type StoreCheck } from './store-checks.ts';
export type { ExpectedQuestion, Then } from './then.ts';
