import type { DiceRecord, Terms } from 'enfilade/event-log';
import { freshSeed } from '../dice/secret.ts';
import { schemeOf } from '../dice/sources.ts';
import { SetupError, type Problem } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { suggest } from '../load/suggest.ts';

/** Where a battle's rolls come from. */
export interface DiceOptions {
  /** Left out, a fresh one is made and logged. */
  readonly seed?: string | number | undefined;
  /** `unpredictable` dice have no seed, so nobody who holds the log can foresee a roll. */
  readonly dice?: 'seeded' | 'unpredictable' | undefined;
  /** The purposes that are rolled at the table: an order asks for each such roll. */
  readonly table?: 'all' | readonly string[] | undefined;
}

/** Where a battle's rolls come from, and which choices its players make. */
export interface TermsOptions extends DiceOptions {
  /** The choices that are put to the players, by purpose. The rest take their defaults. */
  readonly ask?: readonly string[] | undefined;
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

/** The purposes in a list that no loaded module asks about. */
export function askProblems(rulebook: Rulebook, ask: readonly string[] = []): Problem[] {
  const known = rulebook.purposes('choices');
  return ask.flatMap((purpose, at) => {
    if (known.includes(purpose)) return [];
    const message = `No loaded rule puts a choice "${purpose}". ${suggest(`${purpose}`, known)}`;
    return { path: ['ask', at], message };
  });
}

/** The terms that these options ask for. What they leave out stays as it was `before`. */
export function termsOf(rulebook: Rulebook, options: TermsOptions, before?: Terms): Terms {
  const { ask = before?.ask ?? [] } = options;
  if (!Array.isArray(ask)) reject('ask', 'Give a list of purposes, such as ["box"].');
  const problems = askProblems(rulebook, ask);
  if (problems.length) throw new SetupError(problems);
  const terms = { rules: rulebook.records, dice: diceRecord(options, before?.dice) };
  return ask.length ? { ...terms, ask: [...new Set(ask)].sort() } : terms;
}
