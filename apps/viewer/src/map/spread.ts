import { apart, toward, type Point } from './geometry.ts';

/** Something on the screen, and the room that it needs. */
export interface Disc {
  readonly at: Point;
  readonly radius: number;
}

/** The ring of the nth place round a centre, and its angle. Ring r has 6r places. */
function nthPlace(n: number): readonly [ring: number, degrees: number] {
  const ring = Math.ceil((Math.sqrt(9 + 12 * n) - 3) / 6);
  return [ring, ring && 90 + (60 * (n - 1 - 3 * ring * (ring - 1))) / ring];
}

/** Moves each disc that would cover an earlier one to the nearest free place round its own. */
export function spread(discs: readonly Disc[]): Point[] {
  const cell = 2 * Math.max(1, ...discs.map(({ radius }) => radius));
  const keyOf = ([x, y]: Point, across = 0, down = 0): string =>
    `${Math.floor(x / cell) + across} ${Math.floor(y / cell) + down}`;
  const placed = new Map<string, Disc[]>();
  const isFree = (at: Point, radius: number): boolean =>
    [-1, 0, 1]
      .flatMap((across) => [-1, 0, 1].flatMap((down) => placed.get(keyOf(at, across, down)) ?? []))
      .every((other) => apart(at, other.at) >= radius + other.radius);
  // A crowd's search goes on from where its last one ended, or it would take quadratic time.
  const tried = new Map<string, number>();

  return discs.map(({ at: home, radius }) => {
    const crowd = keyOf(home);
    let [at, n] = [home, tried.get(crowd) ?? 0];
    while (!isFree(at, radius)) {
      const [ring, degrees] = nthPlace(++n);
      at = toward(home, degrees, ring * (2 * radius + 2));
    }
    tried.set(crowd, n);
    placed.set(keyOf(at), [...(placed.get(keyOf(at)) ?? []), { at, radius }]);
    return at;
  });
}
