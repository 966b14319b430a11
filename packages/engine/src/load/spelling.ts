import distance from 'leven';
import { nearest, suggest } from './suggest.ts';

/** Text with its accents in one form. A very long run of them is left, as it takes quadratic time. */
export const composed = (text: string): string =>
  /\p{M}{31}/u.test(text) ? text : text.normalize();

/** A word without its letter case, spaces, hyphens and underscores: `Max Damage` is `maxDamage`. */
export function folded(word: string): string {
  return composed(word)
    .toLowerCase()
    .replace(/[\s_\p{Pd}\u2212]+/gu, '');
}

/** Knows some words of the game, however they are typed, and the likely typos for them. */
export class Speller {
  readonly words: readonly string[];
  readonly #exact: ReadonlySet<string>;
  /** Of two words that fold alike, neither is found but by its exact spelling. */
  readonly #loose = new Map<string, string | undefined>();

  constructor(words: Iterable<string>) {
    this.#exact = new Set(words);
    this.words = [...this.#exact];
    for (const word of this.words) {
      const key = folded(word);
      this.#loose.set(key, this.#loose.has(key) ? undefined : word);
    }
  }

  /** The word that this is a spelling of. */
  find(typed: string): string | undefined {
    return this.#exact.has(typed) ? typed : this.#loose.get(folded(typed));
  }

  /** The word that this may be a typo for. */
  guess(typed: string): string | undefined {
    return this.find(typed) ?? nearest(composed(typed), this.words);
  }

  /** Whether this is a word here or within one typo of one, even if it is not plain which. */
  isClose(typed: string): boolean {
    const word = folded(typed);
    const isNear = (other: string): boolean =>
      Math.abs(word.length - other.length) <= 1 && distance(word, other) <= 1;
    return this.guess(typed) !== undefined || [...this.#loose.keys()].some(isNear);
  }

  /** Advice for a word that is not here: the likely one, or else the choices. */
  suggest(typed: string): string {
    const parts = typed.split(/[,;+&/]/, 3).map((part) => part.trim());
    if (parts.length > 1 && parts.some((part) => this.find(part) !== undefined)) {
      return `Put several in brackets, as in [${parts.slice(0, 2).join(', ').slice(0, 100)}].`;
    }
    const guess = this.guess(typed);
    return guess === undefined ? suggest(typed, this.words) : `Did you mean "${guess}"?`;
  }
}

/** What `true`, `yes` and `on`, or their opposites, say. Other text gives `undefined`. */
export function flagIn(text: string): boolean | undefined {
  const word = text.trim();
  if (/^(true|yes|on)$/i.test(word)) return true;
  return /^(false|no|off)$/i.test(word) ? false : undefined;
}
