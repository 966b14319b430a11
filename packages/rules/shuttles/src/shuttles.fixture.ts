import { energy } from 'enfilade/rules/energy';
import { given } from 'enfilade/testing';
import { shuttles } from './index.ts';

const ship = {
  shields: [20, 20, 20, 20, 20, 20],
  systems: { bridge: 1, 'left-warp': 10, 'right-warp': 10, apr: 4, battery: 2, shuttle: 3 },
  weapons: [
    { id: 'beam', type: 'phaser-1' },
    { id: 'rack', type: 'drone-rack' },
    { id: 'tube', type: 'plasma' },
    { id: 'ppd', type: 'ppd' },
  ],
};

/** Ox is four hexes dead ahead of kite, and each points at the other. */
export const shipsWith = (kite = {}, ox = {}) => [
  { ...ship, id: 'kite', side: 'blue', at: '1010', facing: 'D', ...kite },
  { ...ship, id: 'ox', side: 'red', at: '1014', facing: 'A', ...ox },
];
export const battle = (kite = {}, ox = {}, rules = []) =>
  given({ rules: [shuttles, ...rules], ships: shipsWith(kite, ox) });
export const powered = (kite = {}) => battle({ weapons: [], ...kite }, {}, [energy]);
export const withBoxes = (boxes) => ({ systems: { ...ship.systems, ...boxes } });

export const FIRST = 'kite-shuttle-1';
export const launch = (more = {}) => ['launch-shuttle', { ship: 'kite', ...more }];
export const wait = (impulses, rolls = {}) => ['advance', { impulses }, rolls];
export const allocate = (lines) => ['allocate', { ship: 'kite', ...lines }];

/** Allocates these lines in consecutive turns, and stops on impulse 1 of the last. */
export const paying = (start, ...turns) =>
  turns.reduce(
    (so, lines, at) => (at ? so.after(...wait(32)) : so).after(...allocate(lines)),
    start,
  );
