export { collisionDamage, collisionSpeed, enters, touches } from './arithmetic.ts';
export type { Course, Leg, Speed } from './arithmetic.ts';
export { DebrisDamage } from './collisions.ts';
export { debris } from './debris.ts';
export { debrisIn, DebrisInPlay, type DebrisField } from './state.ts';
export * from './tokens.ts';
