export { carryOut, isCurrent, nextTask, type Task } from './driver.ts';
export { captainSeats, type CaptainSeat } from './seats.ts';
export { askFor, decideTask, type AskCaptain, type CaptainTask } from './remote.ts';
export { steadySeed } from './seeds.ts';
export { usesIn, usesUnder, type Use } from './uses.ts';
