import { nearest, suggest } from 'enfilade/engine';

/** A word without its letter case, spaces, hyphens and underscores: `Max Damage` is `maxDamage`. */
export function folded(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\p{Pd}\u2212]+/gu, '');
}

/** The game's own words for some things, however they are typed. */
export class Lexicon {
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

  /** The word that this may be a slip for. */
  guess(typed: string): string | undefined {
    const near = this.find(typed) ?? nearest(folded(typed), [...this.#loose.keys()]);
    return near === undefined ? undefined : this.find(near);
  }

  /** The way out of a word that is not here: the likely one, or else the choices. */
  suggest(typed: string): string {
    const guess = this.guess(typed);
    if (guess !== undefined) return `Did you mean "${guess}"?`;
    const parts = typed.split(/[,;]/, 20).map((part) => this.find(part));
    if (parts.length > 1 && parts.every((part) => part !== undefined)) {
      return `Put several in brackets, as in [${parts.join(', ')}].`;
    }
    return suggest(typed, this.words);
  }
}
