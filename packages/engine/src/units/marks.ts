import { isBranch } from '../is-branch.ts';

// Unicode keeps these two for a program's own use. `plain` drops them from all that a log will
// hold, so neither a scenario nor an order can bring one in.
const MARKED = /\uFDD0([^\uFDD0\uFDD1]*)\uFDD1/;
const MARKS = /[\uFDD0\uFDD1]/g;

/**
 * Marks a unit's id in a refusal, a reason or a label, so that people see its name, or nothing of
 * it if it is hidden from them. The engine takes the mark off before the text is logged or shown.
 */
export const mention = (id: string): string => `\uFDD0${id}\uFDD1`;

export const hasMarks = (text: string): boolean => text.includes('\uFDD0');

export const unmarked = (text: string): string => text.replace(MARKS, '');

/** Any value without the marks in its text. Only the parts that have some are copied. */
export function withoutMarks<Value>(value: Value, above: readonly unknown[] = []): Value {
  if (typeof value === 'string') return unmarked(value) as Value;
  if (!isBranch(value) || above.includes(value)) return value;
  const changed = Object.entries(value).flatMap(([key, each]) => {
    const now = withoutMarks(each, [...above, value]);
    return Object.is(now, each) ? [] : [[key, now]];
  });
  if (!changed.length) return value;
  return Object.assign(Array.isArray(value) ? [] : {}, value, Object.fromEntries(changed)) as Value;
}

/** Something else to put for an id, or `undefined` to leave it. It is given the text on each side. */
type Replacer = (id: string, before: string, after: string) => string | undefined;

function wordsReplaced(text: string, ids: readonly string[], instead: Replacer): string {
  const present = ids.filter((id) => text.includes(id));
  if (!present.length) return text;
  const any = present
    .sort((one, other) => other.length - one.length)
    .map((id) => id.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const words = new RegExp(`(?<![\\p{L}\\p{N}_-])(?:${any.join('|')})(?![\\p{L}\\p{N}_-])`, 'gu');
  return text.replace(
    words,
    (id, at: number) => instead(id, text.slice(0, at), text.slice(at + id.length)) ?? id,
  );
}

/** Text without its marks, and with something else for each marked id and each of these `words`. */
export function reworded(
  text: string,
  forMark: (id: string) => string | undefined,
  words: readonly string[],
  forWord: Replacer = forMark,
): string {
  return text
    .split(MARKED)
    .map((piece, at) =>
      at % 2 ? (forMark(piece) ?? piece) : wordsReplaced(unmarked(piece), words, forWord),
    )
    .join('');
}
