export { autofire } from './autofire.ts';
export { bumpClass, bumpedFigures, BUMP_PERCENT, overload, priceBump } from './pricing.ts';
export type { AddedTypes, BumpClass, Capacity, Figures, Overload } from './pricing.ts';
export { BumpFields, BurstFields, CapacityFields, Refit, WeaponBumped } from './tokens.ts';
