import { combat, Readiness, Vessels } from 'enfilade/combat';
import type { Battle, Rulebook } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import type { Standing } from 'enfilade/scenario';

/** The orders for ships whose modules do not answer `Readiness`, so that `status` must try them. */
export function untoldOrders(rulebook: Rulebook): string[] {
  const answering = rulebook.hooks('answer', Readiness.id).map(({ module }) => module.rule);
  // A ruleset answers for the modules that it requires. Combat's own orders are never shown.
  const under = answering.flatMap(({ fills, requires = [] }) =>
    fills === 'ruleset' ? requires : [],
  );
  const covered = new Set([combat, ...answering, ...under].map(({ id }) => id));
  const isCovered = (order: string): boolean =>
    rulebook.hooks('handle', order).every(({ module }) => covered.has(module.id));
  return [...rulebook.orders].flatMap(([id, { type }]) => (type.units && !isCovered(id) ? id : []));
}

/** Who may act, with each of these orders that a ship's side could give it now. */
export function withOrders(
  mayAct: Standing['mayAct'],
  battle: Battle,
  only: readonly string[],
): Standing['mayAct'] {
  const vessels = battle.state.read(Vessels);
  const may = new Map(vessels.map(({ id }) => [id, new Set<string>()]));
  for (const { ship, may: words } of mayAct) may.set(ship, new Set(words));
  // One simulator serves every side: to give each a view would fold the whole log again.
  const simulator = battle.simulator();
  for (const side of new Set(vessels.map(({ side }) => side))) {
    for (const { order, ships } of listOrders(simulator, {
      side,
      only,
      most: 1,
      lastResorts: false,
    })) {
      for (const ship of ships) may.get(ship)?.add(order);
    }
  }
  return [...may].flatMap(([ship, words]) => (words.size ? { ship, may: [...words] } : []));
}
