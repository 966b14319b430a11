export { defineCaptain, isCaptain, type Captain, type CaptainDefinition } from './captain.ts';
export type { Answer, Decision, GivenOrder, PickedOrder, Situation, Wait } from './captain.ts';
export { CaptainError, captainSeed, decide, type DecideOptions } from './decide.ts';
export { autoplay, playOut, type AutoplayOptions, type Move, type Stop } from './autoplay.ts';
export { random } from './random.ts';
export { tactician, tacticianWith, type TacticianOptions } from './tactician/tactician.ts';
