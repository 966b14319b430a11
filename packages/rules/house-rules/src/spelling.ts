import { hyphenated } from 'enfilade/combat';
import { flagIn, Speller, type Schema } from 'enfilade/engine';

// What a fact or a point can be depends on the other modules, so no schema can tell a file's reader.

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
  const [speller, seen] = [new Speller(known), new Set<string>()];
  return Object.entries(data).map(([typed, value]) => {
    const key = speller.find(typed) ?? typed;
    if (seen.has(key)) reject(typed, `"${key}" is given twice here. Remove one.`);
    seen.add(key);
    return { key, typed, value };
  });
}

/** A number, even in quotes or with a leading 0. Anything else stays. */
export const figure = (typed: unknown): unknown =>
  typeof typed === 'string' && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(typed) ? Number(typed) : typed;

/** What was typed, as the first type of value that a fact takes: `7` may be a name, and `no` false. */
export function readingFor(typed: unknown, schema: Schema): unknown {
  if (typeof typed === 'object') return typed;
  const word = hyphenated(String(typed));
  const readings = [typed, String(typed), figure(typed), flagIn(word), word, word.toUpperCase()];
  return readings.find((each) => each !== undefined && schema.safeParse(each).success) ?? typed;
}
