import { isDraft, original } from '#immer';

interface Named {
  readonly id: string;
}

/**
 * The item with that id. State keeps named things in lists, so that any name is safe, even
 * `__proto__`. Inside a reducer this drafts only the item found, not each one passed.
 */
export function byId<Item extends Named>(list: readonly Item[], id: string): Item | undefined {
  const guess = list[indexOf(isDraft(list) ? original<Named[]>(list as Item[]) : list, id)];
  return guess?.id === id ? guess : list[indexOf(list, id)];
}

// `findIndex` takes a slow path on a frozen list.
function indexOf(list: readonly Named[], id: string): number {
  let at = 0;
  while (at < list.length && list[at]?.id !== id) at++;
  return at;
}
