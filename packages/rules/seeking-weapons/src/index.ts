export * from './events.ts';
export { dronesOf, LauncherFields, roundsOf } from './fields.ts';
export { GuidanceRange } from './guidance.ts';
export { seekingWeapons, type SeekingWeaponsModule } from './seeking-weapons.ts';
export { flightOf, flying, type Flight } from './state.ts';
export { SeekerEcm, SeekerStrength, seekerStrength } from './strength.ts';
export { DRONES, isPlasma, plasmaStrength } from './tables.ts';
export type { Drone, DroneType, SeekerType, Warhead } from './tables.ts';
