import { autoplay, defineCaptain } from 'enfilade/captains';
import { createBattle } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';

export const gun = (id, more = {}) => ({
  ...{ id, type: 'laser', mount: 'turret', damage: 3, maxDamage: 12, range: [4, 8, 12] },
  ...more,
});

export const ship = (id, side, at, more = {}) => ({
  ...{ id, side, at, initiative: 10, gunnery: 18, hull: 20, maxMove: 4 },
  weapons: [gun('a'), gun('b')],
  ...more,
});

export const duel = [ship('hound', 'blue', [0, 0]), ship('hare', 'red', [0, 10])];

export const start = (ships = duel, { rules = [span], goals, turns = 12, ...more } = {}) =>
  createBattle({ rules: [...rules, victory.with({ turns, goals })], ships, seed: 'test', ...more });

export const idle = defineCaptain({ id: 'idle', order: () => ({ order: 'ready' }) });

/** Each move's side and decision, and why the captains stopped. */
export function played(battle, captains, options = {}) {
  const moves = autoplay(battle, { captains, ...options });
  const decisions = [];
  for (let step = moves.next(); ; step = moves.next()) {
    if (step.done) return { decisions, stop: step.value };
    decisions.push({ side: step.value.side, ...step.value.decision });
  }
}
