export { nearestFirst } from './targets.ts';
