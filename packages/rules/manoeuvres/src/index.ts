export { BrokeDown, ChangeAnnounced, HetMade, ShipHalted, TacMade } from './events.ts';
export { DecelerationDeclared, ManoeuvreDropped } from './events.ts';
export { ManoeuvreFields } from './fields.ts';
export { manoeuvres } from './manoeuvres.ts';
export { Decelerate, Het, Tac } from './orders.ts';
export * from './tokens.ts';
