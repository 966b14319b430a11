import { seatsAwaited, waitingFor } from 'enfilade/combat';
import type { Battle, Data } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';

/**
 * What a side can learn of a battle: its view's lines, who is waited for, and its list of orders.
 * Two battles that differ only in other sides' secrets must give the same.
 */
export function toldTo<Rules>(battle: Battle<Rules>, side: string, mostOrders?: number): Data {
  const view = battle.side(side);
  return {
    lines: Array.from({ length: view.log.length }, (_, at) => view.entry(at + 1)),
    waitingFor: waitingFor(view),
    awaited: seatsAwaited(view),
    orders: listOrders(battle, { side, most: mostOrders }),
  };
}
