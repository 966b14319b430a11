import { energy } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { given } from 'enfilade/testing';
import { tractors } from './index.ts';

/** Power 24, of which upkeep takes 4, and 2 in the batteries. */
export const systems = {
  bridge: 1,
  'left-warp': 20,
  impulse: 2,
  apr: 2,
  battery: 2,
  tractor: 2,
  'excess-damage': 4,
};
const weapons = [
  { id: 'gun', type: 'phaser-1' },
  { id: 'rack', type: 'drone-rack' },
  { id: 'tube', type: 'plasma', warhead: 'F' },
];
const ship = { shields: [20, 20, 20, 20, 20, 20], systems, weapons };
const shuttle = { sizeClass: 6, hull: 6, weapons: [weapons[0]] };

/** All lie stopped in column 10. Ram is two hexes below tug, and each points at the other. */
export const fleet = (changes = {}) =>
  [
    { ...ship, id: 'tug', side: 'blue', at: '1010', facing: 'D' },
    { ...ship, id: 'ram', side: 'red', at: '1012', facing: 'A' },
    { ...ship, id: 'cog', side: 'blue', at: '1009', facing: 'D' },
    { ...shuttle, id: 'gig', side: 'red', at: '1011', facing: 'A' },
    { ...shuttle, id: 'dory', side: 'blue', at: '1013', facing: 'A' },
  ].map((unit) => ({ ...unit, ...changes[unit.id] }));

/** On impulse 1. Without `energy`, all is free. */
export const atStart = (changes = {}, ...more) =>
  given({ rules: [tractors, seekingWeapons, ...more], ships: fleet(changes) });
export const powered = (changes = {}) => atStart(changes, energy);

export const pass = (impulses = 1) => ['advance', { impulses }];
export const hold = (target, ship = 'tug') => ['tractor', { ship, target }];
export const release = (target, ship = 'tug') => ['release', { ship, target }];
export const allocate = (ship, lines) => ['allocate', { ship, ...lines }];

/** On impulse 2, and then with ram in tug's beam. */
export const underWay = (...terms) => atStart(...terms).after(...pass());
export const linked = (...terms) => underWay(...terms).after(...hold('ram'));

/** Each held unit's holder. */
export const holders = ({ report }) =>
  Object.fromEntries(
    Object.entries(report.ships).flatMap(([id, unit]) =>
      'heldBy' in unit ? [[id, unit.heldBy]] : [],
    ),
  );
export const places = ({ report }, ...ids) =>
  ids.map((id) => report.ships[id].at + report.ships[id].facing);
