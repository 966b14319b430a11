export { builtInEndings } from './endings.ts';
export { stopAt } from './telling/play.ts';
export { isLogName, LOG_TOO_LARGE } from './reading/limits.ts';
export { roundStep } from './telling/numbers.ts';
export { exportsOf } from './plugin-exports.ts';
export { startBattle } from './start.ts';
