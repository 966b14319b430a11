export { carryOut, isCurrent, nextTask, type CaptainSeat, type Task } from './driver.ts';
export { askFor, decideTask, type AskCaptain, type CaptainTask } from './remote.ts';
export { steadySeed } from './seeds.ts';
