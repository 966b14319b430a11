import type { DiceRecord } from 'enfilade/event-log';
import { freshSeed } from '../dice/secret.ts';
import { schemeOf } from '../dice/sources.ts';
import { SetupError } from '../load/problems.ts';

/** Where a battle's rolls come from. */
export interface DiceOptions {
  /** Left out, a fresh one is made and logged. */
  readonly seed?: string | number | undefined;
  /** `unpredictable` dice have no seed, so nobody who holds the log can foresee a roll. */
  readonly dice?: 'seeded' | 'unpredictable' | undefined;
  /** The purposes that are rolled at the table: an order asks for each such roll. */
  readonly table?: 'all' | readonly string[] | undefined;
}

function reject(field: string, message: string): never {
  throw new SetupError([{ path: [field], message }]);
}

/** The dice that these options ask for. What they leave out stays as it was `before`. */
export function diceRecord(options: DiceOptions, before?: DiceRecord): DiceRecord {
  const { seed, table = before?.table } = options;
  const unseeded = seed === undefined && before?.scheme === 'unpredictable';
  const { dice = unseeded ? 'unpredictable' : 'seeded' } = options;
  if (dice !== 'seeded' && dice !== 'unpredictable') {
    reject('dice', `This cannot be "${dice}". Choose from seeded, unpredictable.`);
  }
  if (dice === 'unpredictable' && seed !== undefined) {
    reject('seed', 'Unpredictable dice have no seed. Leave out one or the other.');
  }
  if (table !== undefined && table !== 'all' && !Array.isArray(table)) {
    reject('table', 'Give "all", or a list of purposes such as ["gunnery"].');
  }

  const atTable = table?.length ? { table: table === 'all' ? table : table.toSorted() } : {};
  if (dice === 'unpredictable') return { scheme: 'unpredictable', ...atTable };
  if (seed === undefined && before?.seed !== undefined) {
    return { scheme: before.scheme, seed: before.seed, ...atTable };
  }
  const text = String(seed ?? freshSeed());
  return { scheme: schemeOf(text), seed: text, ...atTable };
}
