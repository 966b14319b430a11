import { createStore, get, update } from 'idb-keyval';
import type { Source } from './source.ts';

type Recent = readonly (readonly [head: string, source: Source])[];

const MOST = 5;
const store = (): ReturnType<typeof createStore> => createStore('enfilade', 'files');

/** Keeps a dropped file among the latest few, so that a reload finds it. False if it cannot. */
export async function remember(head: string, source: Source): Promise<boolean> {
  const withThis = (recent: Recent = []): Recent =>
    [[head, source] as const, ...recent.filter(([other]) => other !== head)].slice(0, MOST);
  try {
    await update('recent', withThis, store());
    return true;
  } catch {
    return false;
  }
}

export async function recall(head: string): Promise<Source> {
  const recent = await get<Recent>('recent', store()).catch(() => undefined);
  const source = recent?.find(([other]) => other === head)?.[1];
  if (source) return source;
  throw new Error('This browser does not hold the file that the address names. Open it again.');
}
