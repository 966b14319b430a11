import { createBattle } from 'enfilade/engine';
import { given } from 'enfilade/testing';
import { impulse } from './index.ts';

const arms = {
  beam: 'phaser-1',
  spare: 'phaser-1',
  bolt: 'disruptor',
  tube: 'photon',
  bore: 'hellbore',
  auger: 'hellbore',
  ppd: 'ppd',
  fist: 'web-fist',
  rack: 'drone-rack',
};
const ship = {
  shields: [30, 30, 30, 30, 30, 30],
  systems: { 'right-warp': 20, 'aft-hull': 40, cargo: 90, 'excess-damage': 2 },
  weapons: Object.entries(arms).map(([id, type]) => ({ id, type })),
};

/** Kite is four hexes dead ahead of ox, and each points at the other. Wren is off ox's shield 2. */
export const ships = [
  { ...ship, id: 'kite', side: 'blue', at: '2020', facing: 'D' },
  { ...ship, id: 'ox', side: 'red', at: '2024', facing: 'A' },
  { ...ship, id: 'wren', side: 'blue', at: '2422', facing: 'E' },
  { id: 'gig', side: 'red', at: '2025', sizeClass: 6, hull: 20 },
];

export const shipsWith = (changes = {}) => ships.map((each) => ({ ...each, ...changes[each.id] }));
export const battle = (changes = {}, rules = [impulse]) =>
  given({ rules, ships: shipsWith(changes) });
export const start = (changes) =>
  createBattle({ rules: [impulse], seed: 's', ships: shipsWith(changes) });

export const atOx = (weapons, more = {}) => ({ ship: 'kite', target: 'ox', weapons, ...more });
export const sevens = (count) => Array(count).fill(7);

/** Ox with a bare chart: one point more than its shields stop destroys it. */
export const frail = { systems: {}, weapons: [], sensor: [6], scanner: [0], damageControl: [0] };
