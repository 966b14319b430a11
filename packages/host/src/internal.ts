export { millisecondsIn } from './duration.ts';
