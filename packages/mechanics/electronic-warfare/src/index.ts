export { CircuitTiming } from './circuits.ts';
export { electronicWarfare } from './electronic-warfare.ts';
export { shiftFor } from './shift.ts';
export * from './tokens.ts';
