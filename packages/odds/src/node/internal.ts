export { usableCores } from './cores.ts';
export { openKit } from './kits.ts';
export { poolWithKit } from './pool.ts';
