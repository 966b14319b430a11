/**
 * What a token was last found to stand for. A command meets hundreds of tokens, and to look each up
 * by its id is slow. Every battle shares a token, and every copy of a token shares its link, so what
 * was found is given back only to the same `finder`, and only if the same thing is `sought`.
 * A token that is written out by hand has no link, and is only slower.
 */
export class Link {
  #finder: object | undefined;
  #sought: unknown;
  #found: unknown;

  foundBy(finder: object | undefined, sought: unknown): unknown {
    return this.#finder === finder && this.#sought === sought ? this.#found : undefined;
  }

  note(finder: object, sought: unknown, found: unknown): void {
    this.#finder = finder;
    this.#sought = sought;
    this.#found = found;
  }
}
