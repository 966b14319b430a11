import type { DiceSpec } from 'enfilade/engine';

/** In how many ways the dice can show each total, from the least. */
export function waysOf({ count, sides }: DiceSpec): bigint[] {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const fewer = ways;
    let window = 0n;
    ways = Array.from({ length: fewer.length + sides - 1 }, (_, at) => {
      window += (fewer[at] ?? 0n) - (fewer[at - sides] ?? 0n);
      return window;
    });
  }
  return ways;
}
