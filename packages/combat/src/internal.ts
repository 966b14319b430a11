export { nearestFirst } from './targets.ts';
export { bearingOf } from './on-board.ts';
export { entrywiseFields } from './changes.ts';
export { lastTurnSetIn } from './ending.ts';
