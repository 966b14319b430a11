export { outcomeAt } from './battle/outcome-at.ts';
export { openCommandAt } from './questions/open-command.ts';
export * from './load/description-parts.ts';
export { memoised } from './load/memoised.ts';
