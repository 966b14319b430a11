export { autofire } from './autofire.ts';
export { bumpClass, bumpedFigures, BUMP_PERCENT, overload, priceBump } from './pricing.ts';
export type { AddedTypes, BumpClass, Capacity, Figures, Overload } from './pricing.ts';
export * from './tokens.ts';
