import { SHIELDS } from './hex.ts';

/** The strengths of shields 1 to 6. */
export type Shields = readonly number[];

/** The strength of a shield, by its number. */
export const shieldStrength = (shields: Shields, shield: number): number =>
  shields[shield - 1] ?? 0;

/** Some shields, strongest first. Of equals, the lower number counts as stronger. */
export function strongestFirst(shields: Shields, among: readonly number[]): number[] {
  return among.toSorted((a, b) => shieldStrength(shields, b) - shieldStrength(shields, a) || a - b);
}

/** The shields that a pulse's three parts strike: the one it faces, then its stronger neighbour. */
export function splashShields(shields: Shields, struck: number): number[] {
  return [struck, ...strongestFirst(shields, [(struck % 6) + 1, ((struck + 4) % 6) + 1])];
}

/** How enveloping damage is shared among shields 1 to 6. */
export function envelop(shields: Shields, total: number): number[] {
  const least = Math.min(...shields);
  const ranked = SHIELDS.toSorted(
    (a, b) => shieldStrength(shields, a) - shieldStrength(shields, b),
  );
  const others = ranked.filter((shield) => shieldStrength(shields, shield) > least);
  // Six equal shields have no weakest, and all go in the round.
  const round = others.length ? others : ranked;
  const weakest = ranked.filter((shield) => !round.includes(shield));

  const shares = SHIELDS.map(() => 0);
  const share = Math.round(total / (weakest.length + 1));
  let left = total;
  for (const shield of weakest) left -= shares[shield - 1] = Math.min(share, left);
  round.forEach((shield, at) => {
    shares[shield - 1] = Math.floor(left / round.length) + (at < left % round.length ? 1 : 0);
  });
  return shares;
}
