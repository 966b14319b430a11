/** Which battle an address names. With none of these, it is the one in the page. */
export interface Origin {
  readonly example?: string | undefined;
  /** A dropped file, by the hash that its log ends on. */
  readonly file?: string | undefined;
  /** Present for the page of examples. */
  readonly start?: string | undefined;
  /** Present while a battle is being set up. */
  readonly build?: string | undefined;
}

/** Where in a battle an address points. */
export interface Place {
  readonly branch?: number | undefined;
  readonly at?: number | undefined;
  readonly event?: number | undefined;
  readonly ship?: string | undefined;
}

function reader(hash: string): (name: string) => string | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  return (name) => fields.get(name) ?? undefined;
}

export function originIn(hash: string): Origin {
  const read = reader(hash);
  return {
    example: read('example'),
    file: read('file'),
    start: read('start'),
    build: read('build'),
  };
}

export function placeIn(hash: string): Place {
  const read = reader(hash);
  const number = (name: string): number | undefined =>
    /^\d+$/.test(read(name) ?? '') ? Number(read(name)) : undefined;
  return { branch: number('branch'), at: number('at'), event: number('event'), ship: read('ship') };
}

export function showAddress(fields: Origin & Place): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
