import { RowStruck } from 'enfilade/mechanics/damage-chart';
import { hardHits } from 'enfilade/rules/hard-hits';
import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { selectiveTargetting } from './index.ts';

export const ID = 'selective-targetting';

const arms = { one: 'disruptor', two: 'disruptor', three: 'disruptor', beam: 'phaser-1' };
const more = { bore: 'hellbore', ppd: 'ppd', fist: 'web-fist' };
const weapons = Object.entries({ ...arms, ...more }).map(([id, type]) => ({ id, type }));
const hunter = { side: 'blue', at: '3030', weapons };

/** Row 2 holds one box before excess damage, and rows 7 and 8 soak up any hit. */
const prey = {
  ...{ side: 'red', at: '3034', sensor: [6], scanner: [0], damageControl: [0] },
  systems: { bridge: 1, cargo: 90, apr: 90, 'excess-damage': 90 },
};

export const ships = [
  { ...hunter, id: 'wolf' },
  { ...hunter, id: 'fox' },
  { ...prey, id: 'elk', weapons: [] },
  { ...prey, id: 'doe' },
  { id: 'gig', side: 'red', at: '3034', sizeClass: 6, hull: 30 },
];

export const battle = ({ rules = [hardHits], options = {}, ...changes } = {}) =>
  given({
    rules: [impulse, selectiveTargetting.with(options), ...rules],
    ships: ships.map((ship) => ({ ...ship, ...changes[ship.id] })),
  });

export const fire = (weapons, aim, more) => [
  'fire',
  { ship: 'wolf', target: 'elk', weapons, aim, ...more },
];
export const advance = (hit, chart = [], impulses = 1) => ['advance', { impulses }, { hit, chart }];

/** Each row struck, as `one aimed 2`. */
export const rows = (then) =>
  then.eventsOf(RowStruck).map(({ source, how, row }) => `${source.weapon} ${how} ${row}`);

export const ecmOf = (then) => then.report.ships.wolf.selectiveEcm;
