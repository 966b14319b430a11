import { createBattle } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';
import { SafeStorage } from './browser/storage.ts';
import { BranchStore } from './command/branch-store.ts';
import { opening } from './opening/opened.ts';
import { Session } from './shell/session.ts';

const rulesNamed = (...ids) => builtInRules.filter(({ id }) => ids.includes(id));

const gun = { type: 'laser', mount: 'turret', damage: 5, range: [10, 20, 30] };
const cutter = { gunnery: 18, hull: 40, weapons: [{ ...gun, id: 'gun' }] };

/** All shots are at TN 18. On skua, a roll of 14 does 10 hull, and each point less does 5 more. */
export const spanSetup = {
  title: 'Two cutters',
  seed: 'reef',
  rules: ['span', 'time-on-target', 'debris', 'autofire'],
  ships: [
    {
      ...cutter,
      ...{ id: 'wren', side: 'blue', at: [0, 0], move: 2, initiative: 9 },
      weapons: [
        { ...gun, id: 'gun', autofire: true },
        { ...gun, id: 'chaser', mount: 'fixed' },
      ],
    },
    { ...cutter, id: 'tern', side: 'blue', at: [1, 0], initiative: 6 },
    { ...cutter, id: 'skua', side: 'red', at: [8, 0], initiative: 2, armor: 10 },
  ],
};

const cruiser = {
  shields: [6, 6, 6, 6, 6, 6],
  systems: { bridge: 2, 'forward-hull': 4, battery: 3, lab: 4, 'excess-damage': 4 },
  weapons: [
    { id: 'torp', type: 'photon', arcs: ['FA'] },
    { id: 'aft', type: 'phaser-1', arcs: ['RA'] },
  ],
};

/** Bow to bow at range 4, where a photon hits on 4 or less for 8. */
export const hexSetup = {
  title: 'Two cruisers',
  seed: 'shoal',
  rules: ['impulse', 'selective-targetting'],
  ships: [
    { ...cruiser, id: 'oriole', side: 'blue', at: '0509', facing: 'A' },
    { ...cruiser, id: 'raven', side: 'red', at: '0505', facing: 'D' },
  ],
};

export function give(battle, order, data = {}, rolls = undefined) {
  const outcome = battle.sendRaw(order, data, { rolls });
  if (outcome.status !== 'done') throw new Error(outcome.message);
  return outcome;
}

export const start = ({ rules, ...setup }, ...plugins) =>
  createBattle({ ...setup, rules: [...rulesNamed(...rules), ...plugins] });

export const shot = (ship, target = 'skua', weapon = 'gun') => ({
  ship,
  target,
  weapons: [weapon],
});

/** Three commands. skua has 30 hull after the first, and 15 after the second. */
export function spanBattle(more = {}) {
  const battle = start({ ...spanSetup, ...more });
  give(battle, 'fire', shot('wren'), { gunnery: [14] });
  give(battle, 'fire', shot('tern'), { gunnery: [13] });
  give(battle, 'end-round');
  return battle;
}

/** Two commands. 2 points get inside raven: a 7 takes forward-hull, and a 2 takes bridge. */
export function hexBattle() {
  const battle = start(hexSetup);
  give(battle, 'fire', shot('oriole', 'raven', 'torp'));
  give(battle, 'advance', {}, { hit: [3], chart: [7, 2] });
  return battle;
}

export function opened(log) {
  const steps = opening({ file: 'battle.jsonl', log });
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

export function memoryStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

export const sessionOn = (battle, storage = memoryStorage(), consult = undefined) =>
  new Session(
    opened(battle.save()),
    new BranchStore(battle.log.head, new SafeStorage(() => storage)),
    consult,
  );
