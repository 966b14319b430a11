import { isDraft, original } from 'immer';

interface Named {
  readonly id: string;
}

/** What the state's lists are: immer's drafts, a simulation's plain ones, or else frozen. */
type Lists = 'drafts' | 'plain' | undefined;

/** To ask a list which it is costs as much as a short search. */
let lists: Lists;

/** Runs code that is given such lists. */
export function among<Result>(given: Lists, work: () => Result): Result {
  const outer = lists;
  lists = given;
  try {
    return work();
  } finally {
    lists = outer;
  }
}

/**
 * The item with that id. State keeps named things in lists, so that any name is safe, even
 * `__proto__`. Inside a reducer this drafts only the item found, not each one passed.
 */
export function byId<Item extends Named>(list: readonly Item[], id: string): Item | undefined {
  if (lists !== 'plain') return lookUp(list, id);
  // V8 keeps a loop quick only while it has never met a frozen list, so these have their own.
  for (const item of list) if (item.id === id) return item;
  return undefined;
}

function lookUp<Item extends Named>(list: readonly Item[], id: string): Item | undefined {
  if (lists === 'drafts' && isDraft(list)) {
    const guess = list[indexOf(original<Named[]>(list as Item[]), id)];
    if (guess?.id === id) return guess;
  }
  const at = indexOf(list, id);
  return at < list.length ? list[at] : undefined;
}

/** A shorter list is quicker to search than to index. */
const LONG = 32;
/** A list may be looked in only a few times before it is replaced, and then an index is wasted. */
const FEW_SEARCHES = 16;

/** For a long list that cannot change: how often it has been searched, and then its index. */
const KNOWN = new WeakMap<object, number | Map<string, number>>();

function indexOf(list: readonly Named[], id: string): number {
  if (list.length < LONG) return search(list, id);
  const known = KNOWN.get(list) ?? 0;
  if (typeof known !== 'number') return known.get(id) ?? list.length;
  if (!isDraft(list) && Object.isFrozen(list)) {
    const places = (): Map<string, number> =>
      new Map(list.map((item, at) => [item.id, at] as const).reverse());
    KNOWN.set(list, known < FEW_SEARCHES ? known + 1 : places());
  }
  return search(list, id);
}

// `findIndex` takes a slow path on a frozen list.
function search(list: readonly Named[], id: string): number {
  let at = 0;
  while (at < list.length && list[at]?.id !== id) at++;
  return at;
}
