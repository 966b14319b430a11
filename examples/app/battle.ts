import { createBattle, type Battle } from 'enfilade/engine';
import { autofire } from 'enfilade/rules/autofire';
import { debris } from 'enfilade/rules/debris';
import { hardHits } from 'enfilade/rules/hard-hits';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { stationArcs } from 'enfilade/rules/station-arcs';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';

export const rules = [
  span,
  autofire, // Vigil's repeater can fire bursts.
  stationArcs, // Beacon can bring only some of its guns to bear.
  timeOnTarget, // A salvo meets armor once, and not once for each hit.
  selectiveTargetting, // A shot can be aimed at the engines.
  hardHits, // The whole of an aimed hit goes where it was aimed.
  debris, // A wreck is a danger to whoever follows it.
  victory.with({
    turns: 6,
    goals: { blue: [{ disable: 'gannet' }], red: [{ survive: 'gannet' }] },
  }),
];

export type Rules = (typeof rules)[number];

const range = [10, 14, 18] as const;
const cannon = { type: 'mass-cannon', mount: 'fixed', damage: 3, maxDamage: 12, range } as const;
const laser = { type: 'laser', mount: 'turret', damage: 2, maxDamage: 8, range } as const;

/** A freighter and its escort meet a station and its cutter. With no seed, the dice are secret. */
export function newBattle(seed?: string): Battle<Rules> {
  return createBattle({
    rules,
    seed,
    ships: [
      {
        id: 'beacon',
        side: 'blue',
        kind: 'station',
        at: [0, 0],
        initiative: 8,
        gunnery: 20,
        hull: 120,
        armor: 12,
        weapons: ['north', 'east', 'west'].map((id) => ({ ...cannon, id })),
      },
      {
        id: 'vigil',
        side: 'blue',
        at: [2, 9],
        heading: 270,
        initiative: 9,
        gunnery: 20,
        hull: 35,
        armor: 4,
        weapons: [{ ...laser, id: 'repeater', autofire: true }],
      },
      {
        id: 'shrike',
        side: 'red',
        at: [-3, 5],
        heading: 90,
        move: 1,
        maxMove: 2,
        initiative: 7,
        gunnery: 15,
        hull: 12,
        armor: 1,
        weapons: [{ ...laser, id: 'chaser' }],
      },
      {
        id: 'gannet',
        side: 'red',
        at: [-7, 5],
        heading: 90,
        move: 2,
        maxMove: 2,
        turnRate: 15,
        initiative: 6,
        gunnery: 14,
        hull: 60,
        armor: 5,
        systems: {
          bridge: 1,
          'forward-hull': 10,
          'left-warp': 4,
          'right-warp': 4,
          cargo: 12,
          'excess-damage': 6,
        },
        weapons: [{ ...laser, id: 'dorsal' }],
      },
    ],
  });
}
