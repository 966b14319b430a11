import { given } from 'enfilade/testing';
import { seekingWeapons } from './index.ts';

const weapons = [
  { id: 'rack', type: 'drone-rack' },
  { id: 'twin', type: 'drone-rack' },
  { id: 'tube', type: 'plasma' },
  { id: 'beam', type: 'phaser-1' },
  { id: 'bolt', type: 'disruptor' },
  { id: 'add', type: 'add' },
];
const ship = { shields: [60, 60, 60, 60, 60, 60], systems: { cargo: 90 }, weapons };

/** Ox is four hexes dead ahead of kite, and each points at the other. */
const ships = [
  { ...ship, id: 'kite', side: 'blue', at: '1010', facing: 'D' },
  { ...ship, id: 'ox', side: 'red', at: '1014', facing: 'A' },
];

export const shipsWith = (changes = {}) => ships.map((each) => ({ ...each, ...changes[each.id] }));
export const battle = (changes = {}, rules = []) =>
  given({ rules: [seekingWeapons, ...rules], ships: shipsWith(changes) });

/** A ship's weapons, with more fields on one of them. */
export const armed = (id, fields) => ({
  weapons: weapons.map((each) => (each.id === id ? { ...each, ...fields } : each)),
});

export const launch = (weapon, more = {}) => [
  'launch',
  { ship: 'kite', weapon, target: 'ox', ...more },
];
export const wait = (impulses, rolls = {}) => ['advance', { impulses }, rolls];
export const oxFires = (weapon, target) => ['fire', { ship: 'ox', target, weapons: [weapon] }];

/** By shield, the points that a ship has lost of its 60. */
export const shieldsLost = ({ report }, id = 'ox') =>
  Object.fromEntries(
    report.ships[id].shields.flatMap((left, at) => (left < 60 ? [[at + 1, 60 - left]] : [])),
  );

export const placeOf = ({ report }, id) => `${report.ships[id].at}${report.ships[id].facing}`;
