import { weightOf, type Tally } from '../counting/tally.ts';
import { orderKey, type Fate } from '../playing/figures.ts';
import type { Player, Witness } from '../playing/player.ts';
import type { Mishap } from '../result.ts';
import type { Estimates } from './estimates.ts';

// An order can name what exists only on some dice, such as a wreck. That is one more refusal.
const FATES: Readonly<Record<Mishap['kind'], readonly Fate[]>> = {
  refused: ['refused', 'invalid'],
  moot: ['moot'],
  'left-over': ['left-over'],
};

const weigh = (tally: Tally, at: number, fates: readonly Fate[]): bigint =>
  fates.reduce((sum, fate) => sum + weightOf(tally, orderKey(at, fate)), 0n);

function witnessOf(tally: Tally, at: number, fates: readonly Fate[]): Witness {
  const [witness] = fates.flatMap((fate) => tally.columns.get(orderKey(at, fate))?.witness ?? []);
  return witness as Witness;
}

function reject(player: Player, at: number, witness: Witness): never {
  throw player.error(
    at,
    witness.status === 'left-over' ? player.verdict(witness.drawn, at) : witness,
  );
}

/** Throws at the first order that every trial refused, or that is miswritten whenever it counts. */
export function insistOnOrders(player: Player, tally: Tally): void {
  for (const at of player.orders.keys()) {
    const skipped = weigh(tally, at, ['refused', 'moot']);
    const miswritten = weigh(tally, at, ['invalid', 'left-over']);
    if (weigh(tally, at, ['refused']) === tally.weight) {
      reject(player, at, witnessOf(tally, at, ['refused']));
    }
    if (miswritten && miswritten + skipped === tally.weight) {
      reject(player, at, witnessOf(tally, at, ['invalid', 'left-over']));
    }
  }
}

export function mishapsOf(player: Player, estimates: Estimates): Mishap[] {
  const { tally } = estimates;
  const kinds = Object.keys(FATES) as Mishap['kind'][];
  return player.orders.flatMap((_, at) =>
    kinds.flatMap((kind) => {
      const weight = weigh(tally, at, FATES[kind]);
      if (!weight) return [];
      const witness = witnessOf(tally, at, FATES[kind]);
      const message =
        'message' in witness ? witness.message : 'Other dice left some totals unused.';
      const rule = 'rule' in witness && { rule: witness.rule };
      return { order: at + 1, kind, ...estimates.share(weight), ...rule, message };
    }),
  );
}
