/** How a Test came out. */
export interface TestResult {
  readonly success: boolean;
  /** Never below 0, and 0 on a failure. */
  readonly degrees: number;
}

/** Span 1: 2D12 at or under the TN. A 2 always succeeds, and a 24 always fails. */
export function judgeTest(tn: number, roll: number): TestResult {
  const success = roll === 2 || (roll !== 24 && roll <= tn);
  return { success, degrees: success ? Math.max(0, tn - roll) : 0 };
}

/** A band of range, and what it adds to a Gunnery TN. */
export interface RangeBand {
  readonly name: 'short' | 'medium' | 'long';
  readonly modifier: number;
}

/** Span 2 and 5: the band that a distance falls in, limits included. Past long there is none. */
export function rangeBand(
  [short, medium, long]: readonly [number, number, number],
  spans: number,
): RangeBand | undefined {
  if (spans <= short) return { name: 'short', modifier: 0 };
  if (spans <= medium) return { name: 'medium', modifier: -2 };
  return spans <= long ? { name: 'long', modifier: -4 } : undefined;
}

/** Span 4: `damage` for each degree, counting at least one, up to `maxDamage`. */
export function hitDamage(
  {
    damage,
    maxDamage = Infinity,
  }: { readonly damage: number; readonly maxDamage?: number | undefined },
  degrees: number,
): number {
  return Math.min(damage * Math.max(1, degrees), maxDamage);
}
