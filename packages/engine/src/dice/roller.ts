import type { DiceRecord, LoggedRoll } from 'enfilade/event-log';
import { grouped } from '../grouped.ts';
import type { Problem } from '../load/problems.ts';
import { suggest } from '../load/suggest.ts';
import type { DiceSpec } from './notation.ts';
import { seededDice, unpredictableDice, type DiceSource, type RollWanted } from './sources.ts';

/** Totals thrown at the table, by purpose, in the order in which they are needed. */
export type Rolls = Readonly<Record<string, readonly number[]>>;

/** Where the rolls come from that an order does not bring with it. */
export interface Supply {
  readonly source: DiceSource;
  readonly from?: 'chance';
  readonly table?: DiceRecord['table'];
}

export function supplyOf({ scheme, seed, table }: DiceRecord): Supply {
  return seed === undefined
    ? { source: unpredictableDice, from: 'chance', table }
    : { source: seededDice(seed, scheme), table };
}

const chanceByPurpose = (rolls: readonly LoggedRoll[]): Map<string, LoggedRoll[]> =>
  grouped(
    rolls.filter(({ from }) => from === 'chance'),
    ({ purpose }) => purpose,
  );

/** What chance decided in two tries of one order. For each purpose, the second's rolls come first. */
export function overlaid(under: readonly LoggedRoll[], over: readonly LoggedRoll[]): LoggedRoll[] {
  if (!under.length) return [...over];
  const covered = chanceByPurpose(over);
  const beyond = [...chanceByPurpose(under)].flatMap(([purpose, rolls]) =>
    rolls.slice(covered.get(purpose)?.length),
  );
  return [...over, ...beyond];
}

/** The same supply, which first repeats what chance has already decided for each purpose. */
export function repeating(supply: Supply, rolls: readonly LoggedRoll[]): Supply {
  if (!supply.from || !rolls.length) return supply;
  const decided = chanceByPurpose(rolls.toReversed());
  const source: DiceSource = (wanted) => {
    const roll = decided.get(wanted.purpose)?.pop();
    const fits = roll?.dice === wanted.dice.notation && !cannotShow(wanted.dice, roll.total);
    return fits ? roll.total : supply.source(wanted);
  };
  return { ...supply, source };
}

/** Why dice cannot have shown a total, if they cannot. */
export function cannotShow(
  { notation, min, max }: Pick<DiceSpec, 'notation' | 'min' | 'max'>,
  total: unknown,
): string | undefined {
  if (Number.isInteger(total) && Number(total) >= min && Number(total) <= max) return undefined;
  return `${notation} cannot show ${total}. Give a whole total from ${min} to ${max}.`;
}

/** A total and its origin, a mistake in the totals given, or word that the table must roll. */
type Draw = Pick<LoggedRoll, 'total' | 'from'> | Problem | 'ask';

/** The dice of one command: first the totals that came with it, then the supply. */
export class DiceRoller {
  readonly #given: ReadonlyMap<string, readonly number[]> | undefined;
  #used: Map<string, number> | undefined;
  /** The purposes for which another side or player has had to roll. */
  #foreign: Set<string> | undefined;

  /** The totals that a `sender` gives stand only for its own rolls. */
  constructor(
    private readonly supply: Supply,
    given?: Rolls,
    private readonly sender?: string,
  ) {
    this.#given = given && new Map(Object.entries(given));
  }

  draw(wanted: RollWanted, side = this.sender, isForFriend = false): Draw {
    const { dice, purpose } = wanted;
    if (isForFriend || side !== (this.sender ?? side)) (this.#foreign ??= new Set()).add(purpose);
    else if (this.#given) {
      const at = (this.#used ??= new Map()).get(purpose) ?? 0;
      this.#used.set(purpose, at + 1);
      const total = this.#given.get(purpose)?.[at];
      if (total !== undefined) {
        const message = cannotShow(dice, total);
        return message ? { path: ['rolls', purpose, at], message } : { total, from: 'table' };
      }
    }
    const { source, from, table } = this.supply;
    if (table === 'all' || table?.includes(purpose)) return 'ask';
    return { total: source(wanted), from };
  }

  /** A purpose whose spare totals can only have been meant for another side's rolls. */
  usurped(): string | undefined {
    return [...(this.#foreign ?? [])].find(
      (purpose) => this.#given?.get(purpose)?.[this.#used?.get(purpose) ?? 0] !== undefined,
    );
  }

  /** The totals that were given and not needed. Those for another side's rolls are left to `usurped`. */
  leftOver(): Problem[] | undefined {
    if (!this.#given) return undefined;
    const rolled = [...(this.#used?.keys() ?? [])];
    const problems = [...this.#given].flatMap(([purpose, totals]) => {
      const used = this.#used?.get(purpose) ?? 0;
      if (used >= totals.length || this.#foreign?.has(purpose)) return [];
      const spare = totals.slice(used);
      const message = used
        ? `This order made ${used} "${purpose}" roll${used === 1 ? '' : 's'}, so ${spare.slice(0, 10).join(', ')} ${spare.length === 1 ? 'is' : 'are'} left over. Remove what is spare.`
        : `This order made no "${purpose}" roll. ${rolled.length ? suggest(purpose, rolled) : 'Remove these totals, or move them to the order that resolves them.'}`;
      return { path: ['rolls', purpose, ...(used ? [used] : [])], message };
    });
    return problems.length ? problems : undefined;
  }
}
