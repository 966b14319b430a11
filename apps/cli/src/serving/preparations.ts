import { isDeepStrictEqual } from 'node:util';
import { AttackDeclared, Clock, WeaponLaunched } from 'enfilade/combat';
import type { Battle, Command } from 'enfilade/engine';
import { playOrders, type ScenarioOrder } from 'enfilade/scenario';
import type { Plugin } from '../files/plugins.ts';
import { stoppedBy } from '../playing/stops.ts';

const ATTACKS: readonly string[] = [AttackDeclared.id, WeaponLaunched.id];

const isFighting = ({ rolls, events }: Command): boolean =>
  rolls.length > 0 || events.some(({ type }) => ATTACKS.includes(type));

/**
 * The leading orders that only prepare a battle, as repairs and refits do: no side could send them,
 * and they roll nothing, ask nothing, make no attack and move no clock. Only playing an order shows
 * that, so they are played on `trial`, a battle to throw away. A refused one throws, as under `run`.
 */
export function preparations(
  trial: Battle,
  orders: readonly ScenarioOrder[],
  plugins: readonly Plugin[],
): readonly ScenarioOrder[] {
  const clock = trial.state.get(Clock, undefined);
  const isPlay = (order: ScenarioOrder): boolean => {
    const type = trial.rulebook.orders.get(order.order)?.type;
    if (type?.units || type?.clock) return true;
    const [played] = playOrders(trial, [order]);
    switch (played?.status) {
      case 'skipped':
        return false;
      case 'done':
        return (
          isFighting(played.command) || !isDeepStrictEqual(trial.state.get(Clock, undefined), clock)
        );
      case 'refused':
      case 'fault':
      case 'miswritten':
        throw stoppedBy(played, plugins);
      default:
        return true;
    }
  };
  const first = orders.findIndex(isPlay);
  return first < 0 ? orders : orders.slice(0, first);
}
