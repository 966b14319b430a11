import { reportOf, SheetPanels, vesselOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { given } from 'enfilade/testing';
import { energy, energyOf } from './index.ts';

/** They give 24, of which 20 are warp. Row 7 of the chart goes to the cargo. */
export const systems = {
  ...{ bridge: 1, 'left-warp': 10, 'right-warp': 10, impulse: 2, apr: 2, battery: 2 },
  ...{ cargo: 90, 'excess-damage': 4 },
};

export const armed = (types) => ({
  weapons: Object.entries(types).map(([id, type]) => ({ id, type })),
});

const cruiser = {
  shields: [20, 20, 20, 20, 20, 20],
  systems,
  ...armed({ fore: 'phaser-1', aft: 'phaser-1', torp: 'photon' }),
};

/** Ox is four hexes dead ahead of kite, and each points at the other. */
export const shipsWith = (kite = {}, ox = {}) => [
  { ...cruiser, id: 'kite', side: 'blue', at: '5050', facing: 'D', ...kite },
  { ...cruiser, id: 'ox', side: 'red', at: '5054', facing: 'A', ...ox },
];

export const battle = (kite, rules = [energy]) => given({ rules, ships: shipsWith(kite) });
export const start = (kite, rules = [energy]) =>
  createBattle({ rules, seed: 's', ships: shipsWith(kite) });

export const kite = (fields = {}) => ({ ship: 'kite', ...fields });
export const atOx = (weapons, more = {}) => kite({ target: 'ox', weapons, ...more });
export const TURN = { impulses: 32 };

export const energyIn = ({ battle: { state } }) => energyOf(state, vesselOf(state, 'kite'));
export const expenses = (then) =>
  energyIn(then).form.expenses.map(({ use, cost }) => `${use}: ${cost}`);
export const kiteIn = ({ state }) => reportOf(state).ships.kite;
export const panelsIn = ({ state }) => state.get(SheetPanels, vesselOf(state, 'kite'));
/** The form, and then the stores, whatever other modules put on the sheet. */
export const ownPanels = (battle) =>
  panelsIn(battle).filter(({ title }) => /Energy|Charge/.test(title));
