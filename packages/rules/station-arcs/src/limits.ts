import type { SpanWeapon } from 'enfilade/rulesets/span';

/** The two kinds of weapon that are limited. */
export type Arc = 'fixed' | 'turret';

/** A part of a whole: a number from 0 to 1, or a fraction as text, such as `1/3`. */
export type Share = number | string;

/** The shares that bear on one target, and whether a limit may round down to nothing. */
export interface ArcTerms {
  readonly fixed?: Share | undefined;
  readonly turret?: Share | undefined;
  readonly atLeastOne?: boolean | undefined;
}

type Mounted = Pick<SpanWeapon, 'type' | 'mount'>;

export const CALLED = { fixed: 'fixed weapon', turret: 'turret' } as const;

export const USUAL = { fixed: '1/3', turret: '1/2' } as const;

/** Station-arcs 2: which limit a weapon counts against. A missile counts against none. */
export function arcOf({ type, mount }: Mounted): Arc | undefined {
  if (type === 'energy-lance') return 'fixed';
  return mount === 'missile' ? undefined : mount;
}

export function valueOf(share: Share): number {
  if (typeof share === 'number') return share;
  const slash = share.indexOf('/');
  return slash < 0 ? Number(share) : Number(share.slice(0, slash)) / Number(share.slice(slash + 1));
}

/** Station-arcs 3: that share of a number of weapons, rounded down. */
export function shareOf(weapons: number, share: Share): number {
  const part = valueOf(share);
  // A product can fall just short, as 0.29 × 100 does, but equal quotients are always equal.
  const nearest = Math.round(weapons * part);
  return nearest / weapons > part ? nearest - 1 : nearest;
}

export function countByArc(weapons: readonly Mounted[]): Record<Arc, number> {
  const count = (arc: Arc): number => weapons.filter((weapon) => arcOf(weapon) === arc).length;
  return { fixed: count('fixed'), turret: count('turret') };
}

/** Station-arcs 3: limits round down, but not below one unless the share is 0. */
export function limitsOf(built: Record<Arc, number>, shares: ArcTerms): Record<Arc, number> {
  const limit = (arc: Arc): number => {
    const share = valueOf(shares[arc] ?? USUAL[arc]);
    return Math.max(shareOf(built[arc], share), shares.atLeastOne !== false && share > 0 ? 1 : 0);
  };
  return { fixed: limit('fixed'), turret: limit('turret') };
}

/** Station-arcs 1 to 3: how many of these weapons may fire at one target in one Round. */
export function stationLimits(
  weapons: readonly Mounted[],
  shares: ArcTerms = {},
): Record<Arc, number> {
  const built = countByArc(weapons);
  const { fixed, turret } = limitsOf(built, shares);
  return { fixed: Math.min(fixed, built.fixed), turret: Math.min(turret, built.turret) };
}
