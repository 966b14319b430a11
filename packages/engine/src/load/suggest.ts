import distance from 'leven';

const LISTED = 24;
const KEYBOARD = 'qwertyuiop asdfghjkl zxcvbnm';

/** A name's words and numbers: `maxDamage` and `Max damage` are both `max`, `damage`. */
function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return spaced.match(/\p{N}+|[^\p{N}\p{P}\s$]+/gu) ?? [];
}

/** What is left of two names without the words that they start and end with alike. */
function unshared(one: readonly string[], other: readonly string[]): [string, string] {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (start + end < most && one.at(-1 - end) === other.at(-1 - end)) end++;
  const rest = (words: readonly string[]): string =>
    words.slice(start, words.length - end).join('');
  return [rest(one), rest(other)];
}

const asSpoken = (word: string): string => word.replaceAll('ph', 'f').replace(/[ksz]/g, 'c');
const figuresOf = (word: string): string => word.replace(/\P{N}/gu, '');
const lettersOf = (word: string): string => [...word].sort().join('');

/** Whether the one letter in which two words differ is on the next key. */
function isNextKey(typed: string, meant: string): boolean {
  const at = [...typed].findIndex((letter, n) => letter !== meant[n]);
  const [one, other] = [typed.charAt(at), meant.charAt(at)];
  return KEYBOARD.includes(one + other) || KEYBOARD.includes(other + one);
}

/**
 * How many typos make one word of another, or `Infinity` if it is another word. Another number,
 * another initial or another short code is another meaning, however few letters part them.
 */
function typosBetween(typed: string, meant: string): number {
  if (typed === meant) return 0;
  const shorter = Math.min(typed.length, meant.length);
  const longer = Math.max(typed.length, meant.length);
  if (shorter < 3 || longer - shorter > 2 || figuresOf(typed) !== figuresOf(meant)) return Infinity;
  if (asSpoken(typed) === asSpoken(meant)) return 1;
  const edits = distance(typed, meant);
  if (edits === 2 && lettersOf(typed) === lettersOf(meant)) return 1;
  if (asSpoken(typed)[0] !== asSpoken(meant)[0] || edits > (longer < 7 ? 1 : 2)) return Infinity;
  return longer > 3 || isNextKey(typed, meant) ? edits : Infinity;
}

/** The known name that this is plainly a typo for. With none, or two as likely, there is none. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = wordsOf(word);
  if (!typed.length) return undefined;
  let best: string | undefined;
  let least = Infinity;
  for (const name of new Set(known)) {
    if (word.length > 2 * name.length + 2) continue;
    const apart = typosBetween(...unshared(typed, wordsOf(name)));
    if (apart <= least) [best, least] = [apart < least ? name : undefined, apart];
  }
  return best;
}

/** Advice for a mistyped name: the one that was plainly meant, or else the choices. */
export function suggest(word: string, known: readonly string[]): string {
  const guess = nearest(word, known);
  if (guess !== undefined) return `Did you mean "${guess}"?`;
  if (!known.length) return 'There are none to choose from.';
  const more = known.length > LISTED ? `, and ${known.length - LISTED} more` : '';
  return `Choose from ${known.slice(0, LISTED).join(', ')}${more}.`;
}
