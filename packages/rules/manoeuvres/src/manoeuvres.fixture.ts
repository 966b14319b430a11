import { createBattle } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { given } from 'enfilade/testing';
import { manoeuvres } from './index.ts';

/** They give 28, of which 24 are warp, and a top speed of 25. Row 7 of the chart goes to the cargo. */
export const systems = {
  ...{ bridge: 1, 'left-warp': 12, 'right-warp': 12, impulse: 2, apr: 2, battery: 4 },
  ...{ cargo: 90, 'excess-damage': 4 },
};
const cruiser = {
  systems,
  shields: [20, 20, 20, 20, 20, 20],
  weapons: [{ id: 'gun', type: 'phaser-1' }],
};

/** Tern flies up column 50 at speed 16, and so steps on even impulses. Ox lies stopped to one side. */
export const setup = (tern = {}, rules = [manoeuvres]) => ({
  rules,
  ships: [
    { ...cruiser, id: 'tern', side: 'blue', at: '5070', speed: 16, ...tern },
    { ...cruiser, id: 'ox', side: 'red', at: '6070' },
  ],
});
export const PAID = [energy, manoeuvres];

export const live = (tern?, rules?) => createBattle({ ...setup(tern, rules), seed: 's' });

/** Plays the orders with scripted dice, and gives what follows from the last. */
export const play = (orders, tern?, rules?) =>
  orders
    .slice(0, -1)
    .reduce((so, order) => so.after(...order), given(setup(tern, rules)))
    .when(...orders.at(-1));
export const ternAfter = (orders, tern?, rules?) => play(orders, tern, rules).report.ships.tern;

/** The rule that refuses the last of the orders, and its reason, or else how that order ended. */
export function verdict(orders, tern?, rules?) {
  const battle = live(tern, rules);
  const outcomes = orders.map(([name, data, rolls]) => battle.send(name, data, { rolls }));
  const failed = outcomes.slice(0, -1).find(({ status }) => status !== 'done');
  if (failed) throw new Error(`An earlier order failed: ${JSON.stringify(failed)}`);
  const { status, rule, message } = outcomes.at(-1);
  return status === 'refused' ? `${rule}: ${message}` : status;
}

export const order = (name, fields = {}, rolls?) => [name, { ship: 'tern', ...fields }, rolls];
export const pass = (impulses = 1, rolls?) => ['advance', { impulses }, rolls];
export const speed = (to, changes?) => order('speed', { to, ...(changes && { changes }) });
export const het = (facing) => order('het', { facing });
export const tac = (turn = 'right') => order('tac', { turn });

/** With `breakdown: 4`, a high energy turn ordered now breaks tern down, facing C. */
export const breakdown = [het('D'), pass(1, { breakdown: [6], facing: [3], chart: [7, 7] })];
export const FRAIL = { breakdown: 4 };
