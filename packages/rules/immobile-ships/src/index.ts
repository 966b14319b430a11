export { bringsToBear, isCrippled } from './crippled.ts';
export { immobileShips } from './immobile-ships.ts';
