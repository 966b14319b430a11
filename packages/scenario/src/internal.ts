export { builtInEndings } from './endings.ts';
