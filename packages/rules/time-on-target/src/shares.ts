/**
 * Time-on-target 7: each attack's share of what the armor value stopped, in proportion to its
 * damage. Shares are rounded down, and the points left go to the largest remainders, earlier first.
 */
export function avShares(damages: readonly number[], av: number): number[] {
  // Big integers keep the remainders exact, however large the salvo.
  const total = BigInt(damages.reduce((sum, damage) => sum + damage, 0));
  if (total <= av) return [...damages];

  const parts = damages.map((damage) => BigInt(damage) * BigInt(av));
  const shares = parts.map((part) => Number(part / total));
  const left = av - shares.reduce((sum, share) => sum + share, 0);
  const largest = parts
    .map((part, at) => ({ at, remainder: Number(part % total) }))
    .sort((one, other) => other.remainder - one.remainder || one.at - other.at)
    .slice(0, left);
  const favoured = new Set(largest.map(({ at }) => at));
  return shares.map((share, at) => (favoured.has(at) ? share + 1 : share));
}
