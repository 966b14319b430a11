export { builtInEndings } from './endings.ts';
export { stopAt } from './telling/play.ts';
