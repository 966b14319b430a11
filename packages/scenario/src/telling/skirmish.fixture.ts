import { createBattle } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';

const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [4, 8, 12] };
const vessel = { gunnery: 18, hull: 30, weapons: [gun] };

/** Two blue ships, and a red one within short range of `wren` and medium range of `tern`. */
export const skirmish = (...more) =>
  createBattle({
    title: 'Skirmish',
    seed: 'reef',
    rules: [timeOnTarget, ...more],
    ships: [
      { ...vessel, id: 'wren', side: 'blue', at: [0, 3], initiative: 9 },
      { ...vessel, id: 'tern', side: 'blue', at: [0, 0], initiative: 6 },
      { ...vessel, id: 'skua', side: 'red', at: [0, 6], initiative: 2, armor: 10 },
    ],
  });

export const shot = (ship) => ({ ship, target: 'skua', weapons: ['gun'] });
export const salvo = {
  target: 'skua',
  attacks: ['wren', 'tern'].map((ship) => ({ ship, weapons: ['gun'] })),
};

/** Orders as a file would give them, one a line. */
export const ordersOf = (...orders) =>
  orders.map(([order, data = {}, rolls], at) => ({
    number: at + 1,
    order,
    data,
    rolls,
    locate: (path = []) => ({ file: path.join('.'), line: at + 1 }),
  }));

/** Told lines as indented text. */
export const outline = (lines) =>
  Array.from(
    lines,
    ({ depth, text, aside }) => '  '.repeat(depth) + text + (aside ? ` (${aside})` : ''),
  );
