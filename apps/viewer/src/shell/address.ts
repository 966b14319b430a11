/** Which battle an address names. With none of these, it is the one in the page. */
export interface Origin {
  readonly example?: string | undefined;
  /** An example that is played as a game. With no place, that is the game left off, or a new one. */
  readonly play?: string | undefined;
  /** A dropped file, by the hash that its log ends on. */
  readonly file?: string | undefined;
  /** Present for the first page. */
  readonly start?: string | undefined;
  /** Present while a battle is being set up. */
  readonly build?: string | undefined;
}

/** Where in a battle an address points. */
export interface PlaceInBattle {
  readonly branch?: number | undefined;
  readonly at?: number | undefined;
  readonly event?: number | undefined;
  readonly ship?: string | undefined;
}

const fieldsIn = (hash: string): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(hash.slice(1)));

const numberIn = (text = ''): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);

export function originIn(hash: string): Origin {
  const { example, play, file, start, build } = fieldsIn(hash);
  return { example, play, file, start, build };
}

export function placeIn(hash: string): PlaceInBattle {
  const { branch, at, event, ship } = fieldsIn(hash);
  return { branch: numberIn(branch), at: numberIn(at), event: numberIn(event), ship };
}

export function showAddress(fields: Origin & PlaceInBattle): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
