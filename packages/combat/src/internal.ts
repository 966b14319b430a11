export { nearestFirst } from './targets.ts';
export { bearingOf } from './on-board.ts';
export { fieldsMarked, isEntrywise, isSettled } from './changes.ts';
export { lastTurnSetIn } from './ending.ts';
export { everySeat, hasFleet, seatNamed } from './every-seat.ts';
