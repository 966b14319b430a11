import { hyphenated } from 'enfilade/combat';
import type { Schema } from 'enfilade/engine';

// What a fact or a point can be depends on the other modules, so no schema can tell a file's reader.

const FLAGS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

const letters = (word: string): string => hyphenated(word).replaceAll('-', '');

/** The known word that this is a spelling of: `Max Damage` is `maxDamage`. Else it stays. */
function spelt(typed: string, known: readonly string[]): string {
  const sought = letters(typed);
  return known.includes(typed) ? typed : (known.find((word) => letters(word) === sought) ?? typed);
}

/** A value in a mapping, with its key as it is known and as it was typed. */
export interface Entry<Value> {
  readonly key: string;
  readonly typed: string;
  readonly value: Value;
}

/** A mapping's entries. A key may stand only once, in any spelling. */
export function entriesSpelt<Value>(
  data: Readonly<Record<string, Value>>,
  known: readonly string[],
  reject: (typed: string, message: string) => void,
): Entry<Value>[] {
  const seen = new Set<string>();
  return Object.entries(data).map(([typed, value]) => {
    const key = spelt(typed, known);
    if (seen.has(key)) reject(typed, `"${key}" is given twice here. Remove one.`);
    seen.add(key);
    return { key, typed, value };
  });
}

/** A number, even in quotes or with a leading 0. Anything else stays. */
export const figure = (typed: unknown): unknown =>
  typeof typed === 'string' && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(typed) ? Number(typed) : typed;

/** What was typed, in the first reading that a fact can take: `7` may be a name, and `no` false. */
export function readingFor(typed: unknown, schema: Schema): unknown {
  if (typeof typed === 'object') return typed;
  const word = hyphenated(String(typed));
  const readings = [typed, String(typed), figure(typed), FLAGS.get(word), word, word.toUpperCase()];
  return readings.find((each) => each !== undefined && schema.safeParse(each).success) ?? typed;
}
