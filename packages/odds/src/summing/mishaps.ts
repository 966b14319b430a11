import { weightOf, type Tally } from '../counting/tally.ts';
import { orderKey, type OrderStatus } from '../playing/figures.ts';
import type { Player, OrderProblem } from '../playing/player.ts';
import type { Mishap } from '../result.ts';
import type { Estimates } from './estimates.ts';

// An order can name what exists only on some dice, such as a wreck. That is one more refusal.
const STATUSES: Readonly<Record<Mishap['kind'], readonly OrderStatus[]>> = {
  refused: ['refused', 'invalid'],
  moot: ['moot'],
  'left-over': ['left-over'],
};
const MISWRITTEN: readonly OrderStatus[] = ['invalid', 'left-over'];

const weigh = (tally: Tally, at: number, statuses: readonly OrderStatus[]): bigint =>
  statuses.reduce((sum, status) => sum + weightOf(tally, orderKey(at, status)), 0n);

function problemOf(tally: Tally, at: number, statuses: readonly OrderStatus[]): OrderProblem {
  const columns = statuses.map((status) => tally.columns.get(orderKey(at, status)));
  return columns.find((column) => column?.problem)?.problem as OrderProblem;
}

/** Throws at the first order that every trial refused, or that is miswritten whenever it counts. */
export function insistOnOrders(player: Player, tally: Tally): void {
  for (const at of player.orders.keys()) {
    const isAlways = (...statuses: OrderStatus[]): boolean =>
      weigh(tally, at, statuses) === tally.weight;
    const isMiswritten =
      weigh(tally, at, MISWRITTEN) > 0 && isAlways(...MISWRITTEN, 'refused', 'moot');
    if (!isMiswritten && !isAlways('refused')) continue;
    const problem = problemOf(tally, at, isMiswritten ? MISWRITTEN : ['refused']);
    const failure = problem.status === 'left-over' ? player.failureOn(problem.drawn, at) : problem;
    throw player.error(at, failure);
  }
}

export function mishapsOf(player: Player, estimates: Estimates): Mishap[] {
  const { tally } = estimates;
  const kinds = Object.keys(STATUSES) as Mishap['kind'][];
  return player.orders.flatMap((_, at) =>
    kinds.flatMap((kind) => {
      const weight = weigh(tally, at, STATUSES[kind]);
      if (!weight) return [];
      const problem = problemOf(tally, at, STATUSES[kind]);
      const message =
        'message' in problem ? problem.message : 'Other dice left some totals unused.';
      const rule = 'rule' in problem && { rule: problem.rule };
      return { order: at + 1, kind, ...estimates.share(weight), ...rule, message };
    }),
  );
}
