export { Brace, Braced } from './brace.ts';
export { ReserveReinforced } from './reinforcing.ts';
export { Reserve } from './reserve.ts';
export { reservePower } from './reserve-power.ts';
