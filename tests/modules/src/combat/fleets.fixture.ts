import { createBattle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { picket } from '../../../../examples/picket/picket.ts';

/** Each ruleset, with a ship that is `far` from the edge and whose gun reaches exactly 8. */
export const games = [
  {
    name: 'span',
    rule: span,
    turn: ['end-round', {}],
    fields: (far) => ({
      ...{ at: [0, far], initiative: 5, gunnery: 16, hull: 30 },
      weapons: [{ id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [4, 6, 8] }],
    }),
  },
  {
    name: 'impulse',
    rule: impulse,
    turn: ['advance', { impulses: 32 }],
    fields: (far) => ({
      ...{ at: 101 + far, shields: [30, 30, 30, 30, 30, 30], systems: { impulse: 1 } },
      weapons: [{ id: 'gun', type: 'photon', maxRange: 8 }],
    }),
  },
  {
    name: 'picket',
    rule: picket,
    turn: ['end-turn', {}],
    fields: (far) => ({
      ...{ at: [1, 1 + far], hull: 30 },
      weapons: [{ id: 'gun', type: 'gun', range: 8, damage: 5 }],
    }),
  },
].map((game) => {
  const ship = (id, side, far, more = {}) => ({ id, side, ...game.fields(far), ...more });
  /** Blue's hound at the edge, and red's hare 4 away. */
  const start = ({ hound = {}, hare = {}, far = 4, others = [], rules = [], ...terms } = {}) =>
    createBattle({
      ...{ rules: [game.rule, ...rules], seed: 'fleets', ...terms },
      ships: [ship('hound', 'blue', 0, hound), ship('hare', 'red', far, hare), ...others],
    });
  return { ...game, ship, start };
});

export const [spanGame, impulseGame] = games;

export const shot = (ship, target) => ({ ship, target, weapons: ['gun'] });

/** Sends orders that must be carried out, and gives the last one's events. */
export function play(battle, ...orders) {
  const outcomes = orders.map((order) => battle.sendRaw(...order));
  expect(outcomes.map((each) => each.message ?? each.status)).toEqual(orders.map(() => 'done'));
  return outcomes.at(-1).events;
}
