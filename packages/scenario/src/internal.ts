export { builtInEndings } from './endings.ts';
export { stopAt } from './telling/play.ts';
export { isLogName, LOG_TOO_LARGE } from './reading/limits.ts';
