import { GunneryTested } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import { debris, debrisIn } from './index.ts';

const chaser = { id: 'chaser', type: 'laser', mount: 'turret', damage: 6, range: [20, 30, 40] };

export const vessel = (id, at, fields = {}) => ({
  ...{ id, side: id, at, initiative: 5, gunnery: 14, hull: 50, weapons: [chaser] },
  ...fields,
});
export const start = (ships, options = {}) => ({ rules: [debris.with(options)], ships });
export const battle = (ships, options) => given(start(ships, options));

export const wreck = (ship) => ['damage', { ship, amount: 50 }];
export const place = (id, at, fields) => ['place-debris', { id, at, ...fields }];
export const fire = (ship, target, roll) => [
  'fire',
  { ship, target, weapons: ['chaser'] },
  { gunnery: [roll] },
];

export const tnOf = (then) => then.eventsOf(GunneryTested)[0].tn;
export const fieldsAfter = (then) =>
  debrisIn(then.battle.state).map(({ id, at, move, radius }) => ({ id, at, move, radius }));
