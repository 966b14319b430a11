export { CircuitTiming } from './circuits.ts';
export { electronicWarfare, type ElectronicWarfareModule } from './electronic-warfare.ts';
export { shiftFor } from './shift.ts';
export * from './tokens.ts';
