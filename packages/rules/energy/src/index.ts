export { armingOf } from './arming.ts';
export { energyOf, type Energy } from './budget.ts';
export { energy, type EnergyModule } from './energy.ts';
export { EnergyAllocated, EnergyChanged, type EnergyForm, type Stores } from './events.ts';
export type { Load } from './loads.ts';
export { Allocate } from './order.ts';
export { needsEnergy } from './plant.ts';
export { StartsCold } from './state.ts';
