import { folded } from 'enfilade/engine';

const LETTERS = new Intl.Collator('en', { sensitivity: 'base' });

const holds = (name: string, word: string): boolean =>
  !word ||
  name.split('').some((_, at) => LETTERS.compare(name.slice(at, at + word.length), word) === 0);

/** Whether each word that is sought is in one of some names, whatever its case and accents. */
export function isFound(sought: string, names: readonly (string | undefined)[]): boolean {
  const plain = names.map((name) => folded(name ?? ''));
  return sought.split(/\s+/).every((word) => plain.some((name) => holds(name, folded(word))));
}
