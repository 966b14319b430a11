export { nearestFirst } from './targets.ts';
export { bearingOf } from './on-board.ts';
