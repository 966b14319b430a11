export { avShares } from './shares.ts';
export { timeOnTarget } from './time-on-target.ts';
export * from './tokens.ts';
