import { distance } from 'fastest-levenshtein';

const LISTED = 24;

/** The known name nearest to a mistyped one, if any is near. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  let best: string | undefined;
  let least = Math.min(4, Math.max(2, Math.floor(word.length / 3))) + 1;
  for (const name of known) {
    const gap = Math.abs(name.length - word.length);
    if (gap >= least) continue;
    // Of two names equally far off, the one of like length is the likelier: letters get swapped.
    const apart = distance(word.toLowerCase(), name.toLowerCase()) + gap / 10;
    if (apart < least && apart < Math.max(word.length, name.length)) [best, least] = [name, apart];
  }
  return best;
}

/** The way out of a mistyped name: the nearest one, or else the choices. */
export function suggest(word: string, known: readonly string[]): string {
  const guess = nearest(word, known);
  if (guess !== undefined) return `Did you mean "${guess}"?`;
  if (!known.length) return 'There are none to choose from.';
  const more = known.length > LISTED ? `, and ${known.length - LISTED} more` : '';
  return `Choose from ${known.slice(0, LISTED).join(', ')}${more}.`;
}
