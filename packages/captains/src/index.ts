export { defineCaptain, isCaptain, type Captain, type CaptainDefinition } from './captain.ts';
export type { Answer, Decision, GivenOrder, PickedOrder, Situation, Wait } from './captain.ts';
export { CaptainError, decide, type DecideOptions } from './decide.ts';
export { forbidding } from './forbidding.ts';
export { autoplay, playOut, type AutoplayOptions, type Stop } from './autoplay.ts';
export type { Move } from './driver.ts';
export { captainSeed } from './seeds.ts';
export { random } from './random.ts';
export { tactician, tacticianWith, type TacticianOptions } from './tactician/tactician.ts';
