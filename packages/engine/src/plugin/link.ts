/**
 * What a token was last found to stand for, and by whom. A command meets hundreds of tokens, and to
 * look each up by its id would take a tenth of a simulation's time.
 */
export interface Link {
  finder: object | undefined;
  found: unknown;
}

export const newLink = (): Link => ({ finder: undefined, found: undefined });

/** A token, or what one makes. One that is written out by hand has no link, and is only slower. */
export interface Linked {
  /** @internal */
  readonly link?: Link | undefined;
}

/** Notes what has been found, and gives it. */
export function linkTo<Found>(link: Link | undefined, finder: object, found: Found): Found {
  if (link) {
    link.finder = finder;
    link.found = found;
  }
  return found;
}
