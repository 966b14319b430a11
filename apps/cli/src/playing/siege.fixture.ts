import { write } from '../call.fixture.ts';

const weapons = ['nose', 'waist', 'tail'].map((id) => ({ id, type: 'phaser-1' }));
const hull = { systems: { bridge: 1, 'forward-hull': 4, 'excess-damage': 9 }, weapons };
export const cruiser = { id: 'cruiser', side: 'red', at: '1014', ...hull };
const ships = [cruiser, { id: 'raider', side: 'blue', at: '1010', ...hull }];

/** Internal damage to the cruiser. Each point rolls a phaser's row of the chart, so red picks one. */
export const hit = (amount = 1) => ({
  damage: { ship: 'cruiser', amount },
  rolls: { chart: [4, 10].slice(0, amount) },
});

/** Writes siege.yaml. */
export const siege = (orders, more = {}) =>
  write('siege.yaml', { seed: 'reef', rules: ['impulse'], ships, orders, ...more });
