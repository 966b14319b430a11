import { damageChart } from 'enfilade/mechanics/damage-chart';
import { areaChart } from 'enfilade/rules/area-chart';
import { energy } from 'enfilade/rules/energy';
import { hardHits } from 'enfilade/rules/hard-hits';
import { movement } from 'enfilade/rules/movement';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { superAegis } from 'enfilade/rules/super-aegis';
import { victory } from 'enfilade/rules/victory';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { cloak } from '../../../examples/homebrew/cloak.ts';
import { spanModules } from './span-random.fixture.ts';

const laser = { id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [4, 8, 12] };
const corvette = { gunnery: 16, hull: 40, move: 1, weapons: [laser, { ...laser, id: 'spare' }] };
export const corvettes = [
  { id: 'wren', side: 'blue', at: [0, 0], initiative: 9, ...corvette },
  { id: 'skua', side: 'red', at: [0, 4], initiative: 5, ...corvette },
  { id: 'tern', side: 'red', at: [2, 4], initiative: 7, arrives: 2, ...corvette },
];

const systems = { bridge: 1, 'left-warp': 8, impulse: 2, battery: 1, 'excess-damage': 1 };
const phaser = { id: 'nose', type: 'phaser-1' };
const photon = { id: 'tube', type: 'photon' };
const plasma = { id: 'torch', type: 'plasma', warhead: 'R' };
const rack = { id: 'rack', type: 'drone-rack', drones: ['I', 'I'] };

/** Two frail ships a few hexes apart, so that a short battle can end. */
export const frigates = (weapons: object[] = [phaser, photon], more = {}) =>
  [
    { id: 'anvil', side: 'blue', at: '2010', facing: 'D' },
    { id: 'ember', side: 'red', at: '2014', facing: 'A' },
  ].map((ship) => ({ ...ship, shields: [4, 4, 4, 4, 4, 4], systems, weapons, ...more }));

const aimed = [hardHits, selectiveTargetting];
const underWay = [movement, energy, seekingWeapons];
const armed = frigates([phaser, photon, plasma, rack], { speed: 8 });
const third = { ...frigates()[0], id: 'flint', side: 'green', at: '2212' };
const withCloak = (ships) => ships.map((ship) => ({ ...ship, cloak: 'off' }));
const withBoxes = corvettes.map((ship) => ({ ...ship, systems }));
const withPlayers = (ships) => ships.map((ship) => ({ ...ship, player: `${ship.id}-pilot` }));
const ask = ['box', 'shield'];

/** Both rulesets, with and without the optional modules. */
export const mixes = {
  span: { rules: [span], ships: corvettes },
  'span with its rules': { rules: [span, ...spanModules, victory], ships: withPlayers(corvettes) },
  'span with the chart and a cloak': {
    rules: [span, damageChart, ...aimed, victory, cloak],
    ships: withPlayers(withCloak(withBoxes)),
  },
  impulse: { rules: [impulse], ships: frigates() },
  'impulse with three sides and a cloak': {
    rules: [impulse, areaChart, victory, cloak],
    ships: withCloak([...frigates(), third]),
  },
  'impulse with plasma': {
    rules: [impulse, seekingWeapons, victory],
    ships: withPlayers([...frigates([plasma]), { ...third, side: 'blue' }]),
  },
  'impulse under way': { rules: [impulse, ...underWay, ...aimed, victory], ships: armed, ask },
  'impulse with super-aegis': { rules: [impulse, ...underWay, superAegis, victory], ships: armed },
};
