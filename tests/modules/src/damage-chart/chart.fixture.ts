import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { RowStruck } from 'enfilade/mechanics/damage-chart';

/** A ship whose tracks have no box to spare, so that only what a test gives it can be hit. */
export const hulk = (fields) => ({
  ...{ id: 'hulk', side: 'red', at: '1010', sensor: [6], scanner: [0], damageControl: [0] },
  ...fields,
});

export const ship = (fields, ...rules) =>
  given({ rules: [impulse, ...rules], ships: [hulk(fields)] });

/** A damage order with a point for each roll. */
export const points = (chart, more) => [
  'damage',
  { ship: 'hulk', amount: chart.length, ...more },
  { chart },
];

/** What each point took: a weapon's id, or a box's name. */
export const taken = (then) =>
  then.eventsOf(RowStruck).flatMap(({ losses }) => losses.map(({ box, weapon }) => weapon ?? box));

/** Weapons named after their types, as `photon` and `photon 2`. */
export const armed = (...ids) => ids.map((id) => ({ id, type: id.split(' ')[0] }));
