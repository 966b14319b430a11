/**
 * What a token was last found to stand for, and by whom. A command meets hundreds of tokens, and to
 * look each up by its id is slow. Tokens are shared by every battle, so only the finder is told.
 */
export class Link {
  #finder: object | undefined;
  #found: unknown;

  foundBy(finder: object | undefined): unknown {
    return this.#finder === finder ? this.#found : undefined;
  }

  note(finder: object, found: unknown): void {
    this.#finder = finder;
    this.#found = found;
  }
}

/** A token, or what one makes. One that is written out by hand has no link, and is only slower. */
export interface Linked {
  /** @internal */
  readonly link?: Link | undefined;
}
