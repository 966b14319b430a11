export { outcomeAt } from './battle/outcome-at.ts';
export { openCommandAt } from './questions/open-command.ts';
export * from './load/description-parts.ts';
export { shapeFrom } from './load/form-schemas.ts';
export { HOOK_SLOTS } from './load/hook-index.ts';
export { memoised } from './load/memoised.ts';
