import { createStore, get, update } from 'idb-keyval';
import { BranchStore } from '../command/branch-store.ts';
import type { Source } from './source.ts';

/** Files by the hash that their logs end on, the latest first. */
export type Recent = readonly (readonly [head: string, source: Source])[];

const MOST = 5;
const store = (): ReturnType<typeof createStore> => createStore('enfilade', 'files');

export const branchesOf = (head: string): number => new BranchStore(head).list().length;

export async function recentFiles(): Promise<Recent> {
  try {
    return (await get<Recent>('recent', store())) ?? [];
  } catch {
    return [];
  }
}

/**
 * Keeps a dropped file among the latest few, so that a reload finds it, or says that it cannot.
 * One with branches is never dropped, since without a seed it could not be played the same again.
 */
export async function remember(head: string, source: Source): Promise<boolean> {
  const withThis = (recent: Recent = []): Recent =>
    [[head, source] as const, ...recent.filter(([other]) => other !== head)].filter(
      ([each], at) => at < MOST || branchesOf(each) > 0,
    );
  try {
    await update('recent', withThis, store());
    return true;
  } catch {
    return false;
  }
}

export async function recall(head: string): Promise<Source> {
  const source = (await recentFiles()).find(([other]) => other === head)?.[1];
  if (source) return source;
  throw new Error('This browser does not hold the file that the address names. Open it again.');
}

const AS_BEFORE =
  'This scenario has no seed. Since you have branches of it, it is shown with the dice that it had then.';

/** A scenario with no seed plays out anew at each drop, unless that would leave branches behind. */
export async function orAsBefore(source: Source): Promise<Source> {
  if (source.scenario === undefined || source.seeded) return source;
  const earlier = (await recentFiles()).find(
    ([head, { scenario }]) => scenario === source.scenario && branchesOf(head) > 0,
  )?.[1];
  if (!earlier) return source;
  return { ...earlier, notes: [...new Set([AS_BEFORE, ...(earlier.notes ?? [])])] };
}
