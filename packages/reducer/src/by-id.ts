import { isDraft, original } from 'immer';

interface Named {
  readonly id: string;
}

/**
 * The item with that id. State keeps named things in lists, so that any name is safe, even
 * `__proto__`. Inside a reducer this drafts only the item found, not each one passed.
 */
export function byId<Item extends Named>(list: readonly Item[], id: string): Item | undefined {
  if (isDraft(list)) {
    const guess = list[original<Named[]>(list as Item[]).findIndex((item) => item.id === id)];
    if (guess?.id === id) return guess;
  }
  return list.find((item) => item.id === id);
}
