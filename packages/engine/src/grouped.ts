/** Items by key, with the groups in the order of their first items. Node 20 has no `Map.groupBy`. */
export function grouped<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** One of each id. A later one stands in for an earlier, in its place. */
export const latestOfEach = <Each extends { readonly id: string }>(
  all: readonly Each[],
): Each[] => [...new Map(all.map((each) => [each.id, each])).values()];

/** Logged rolls or choices in the form that `send` takes them: a list of values for each purpose. */
export function byPurpose<Decided extends { readonly purpose: string }, Value>(
  decided: readonly Decided[],
  valueOf: (each: Decided) => Value,
): Record<string, Value[]> {
  const groups = [...grouped(decided, ({ purpose }) => purpose)];
  return Object.fromEntries(groups.map(([purpose, group]) => [purpose, group.map(valueOf)]));
}
