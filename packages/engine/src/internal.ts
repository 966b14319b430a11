export { outcomeAt } from './battle/outcome-at.ts';
export { openCommandAt } from './questions/open-command.ts';
