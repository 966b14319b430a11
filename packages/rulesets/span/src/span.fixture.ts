import { given } from 'enfilade/testing';
import { GunneryTested, span } from './index.ts';

export const cannon = { type: 'rail-cannon', mount: 'turret', damage: 4, range: [5, 10, 15] };
const weapons = [
  { ...cannon, id: 'top' },
  { ...cannon, id: 'belly' },
  { ...cannon, id: 'keel', mount: 'fixed' },
];
const crew = { gunnery: 15, hull: 60, weapons };
const ships = [
  { ...crew, id: 'otter', side: 'blue', at: [0, 0], initiative: 9 },
  { ...crew, id: 'heron', side: 'red', at: [0, 4], initiative: 6 },
  { ...crew, id: 'vole', side: 'red', at: [3, 0], initiative: 2 },
];

/** Three ships. `changes` gives fields by ship. */
export const start = (changes = {}, rules = []) => ({
  rules: [span, ...rules],
  ships: ships.map((ship) => ({ ...ship, ...changes[ship.id] })),
});
export const battle = (changes, rules) => given(start(changes, rules));

/** The arguments of otter's fire at heron, with its Gunnery rolls. */
export const fire = (weapons, ...gunnery) => [
  'fire',
  { ship: 'otter', target: 'heron', weapons },
  gunnery.length ? { gunnery } : undefined,
];

/** The arguments of a shot that misses. */
export const miss = (ship, target, weapon = 'top') => [
  'fire',
  { ship, target, weapons: [weapon] },
  { gunnery: [24] },
];

export const tns = (then) => then.eventsOf(GunneryTested).map(({ tn }) => tn.total);
export const fired = (then) => then.eventsOf(GunneryTested).map(({ weapon }) => weapon);
