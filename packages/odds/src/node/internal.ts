export { usableCores } from './cores.ts';
