import { reportOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { given } from 'enfilade/testing';
import { reservePower } from './index.ts';

/** They give 24, and store 6. Row 7 of the chart goes to the cargo. */
export const systems = {
  ...{ bridge: 1, 'left-warp': 10, 'right-warp': 10, impulse: 4, battery: 6 },
  ...{ cargo: 90, 'excess-damage': 4 },
};

export const withBow = (strength) => ({ shields: [strength, 20, 20, 20, 20, 20] });

export const armed = (types) => ({
  weapons: Object.entries(types).map(([id, type]) => ({ id, type })),
});

const cruiser = {
  ...withBow(20),
  systems,
  ...armed({ fore: 'phaser-1', aft: 'phaser-1', torp: 'photon', gun: 'disruptor' }),
};

/** Ox is four hexes dead ahead of kite, and each points at the other. */
export const shipsWith = (kite = {}, ox = {}) => [
  { ...cruiser, id: 'kite', side: 'blue', at: '5050', facing: 'D', ...kite },
  { ...cruiser, id: 'ox', side: 'red', at: '5054', facing: 'A', ...ox },
];

export const battle = (kite, more = {}) =>
  given({ rules: [reservePower], ships: shipsWith(kite), ...more });

/** A seeded battle after these orders, each of which must be accepted. */
export function played(orders, more = {}) {
  const battle = createBattle({ rules: [reservePower], seed: 's', ships: shipsWith(), ...more });
  for (const order of orders) expect(battle.send(...order).status).toBe('done');
  return battle;
}

export const kite = (fields = {}) => ({ ship: 'kite', ...fields });
export const onBow = (amount) => kite({ amount, shield: 1 });
export const atKite = (weapons) => ({ ship: 'ox', target: 'kite', weapons });
export const atOx = (weapons) => kite({ target: 'ox', weapons });
export const shipsIn = ({ state }) => reportOf(state).ships;

/** Kite's bow shield and its charge. */
export function bowAndCharge({ battle }) {
  const { shields, batteries } = shipsIn(battle).kite;
  return [shields[0], batteries];
}
