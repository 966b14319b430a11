import { createBattle, defineOrder, defineRule, handle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import * as z from 'zod';

const laser = { type: 'laser', mount: 'turret', damage: 3, maxDamage: 20, range: [5, 10, 15] };
const crew = {
  gunnery: 16,
  hull: 30,
  weapons: ['a', 'b', 'c', 'd'].map((id) => ({ id, ...laser })),
};

/** Wasp fires at TN 16 on moth, whose AV is 6. `moth` gives other fields for the target. */
export const spanBattle = (moth = {}, rules = [], dice = { seed: 'lamp' }) =>
  createBattle({
    ...dice,
    rules: [span, ...rules],
    ships: [
      { ...crew, id: 'wasp', side: 'blue', at: [0, 0], initiative: 8 },
      { ...crew, id: 'moth', side: 'red', at: [0, 3], initiative: 4, armor: 6, ...moth },
    ],
  });

/** Wasp lies 3 hexes off moth's bow. */
export const impulseBattle = (moth = {}, rules = []) =>
  createBattle({
    seed: 'lamp',
    rules: [impulse, ...rules],
    ships: [
      {
        id: 'wasp',
        side: 'blue',
        at: '0502',
        facing: 'D',
        weapons: [
          { id: 'a', type: 'phaser-1' },
          { id: 'b', type: 'disruptor' },
          { id: 'c', type: 'photon' },
        ],
      },
      { id: 'moth', side: 'red', at: '0505', ...moth },
    ],
  });

export const order = (name, data = undefined, rolls = undefined) => ({ order: name, data, rolls });

/** Wasp's fire at moth. Each letter of `weapons` is one. */
export const fire = (weapons, rolls = undefined, target = 'moth') =>
  order('fire', { ship: 'wasp', target, weapons: [...weapons] }, rolls);

/** A plugin whose one order, `act`, runs this handler. */
export function homebrew(handler, more = {}) {
  const Act = defineOrder('act', { schema: z.strictObject({}) });
  return defineRule({
    id: 'house',
    version: '1.0.0',
    requires: [span],
    defines: [Act, ...(more.defines ?? [])],
    rules: () => [handle(Act, (_, context) => handler(context)), ...(more.hooks ?? [])],
  });
}

/** Every way for some dice to land, face by face, as the sum of their faces. */
export const throwsOf = (count, sides) =>
  count
    ? throwsOf(count - 1, sides).flatMap((sum) =>
        Array.from({ length: sides }, (_, face) => sum + face + 1),
      )
    : [0];

/** The exact figures for a list of equally likely values. */
export function exactly(values) {
  const certain = (p) => ({ p, low: p, high: p });
  const share = (test) => certain(values.filter(test).length / values.length);
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  return {
    mean,
    low: mean,
    high: mean,
    any: share((value) => value !== 0),
    distribution: distinct.map((value) => ({ value, ...share((each) => each === value) })),
  };
}

export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
