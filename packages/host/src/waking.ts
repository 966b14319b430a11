import type { BattleCache } from './battle-cache.ts';
import type { BattleRecord, BattleStore } from './battle-store.ts';
import { isBattleId } from './seats.ts';
import { runningIn } from './times.ts';

/** Times that lag behind the log, as after a crash, may be running by now. */
const mayTimeRun = ({ times, head }: BattleRecord): boolean =>
  times !== undefined && (times.head !== head || runningIn(times).length > 0);

/**
 * Loads battles that play on with no request. Gives the function to call when one may have changed,
 * or with no id, any: then only those whose time runs are loaded.
 */
export function waker(
  store: BattleStore,
  cache: BattleCache,
  isStopped: () => boolean,
  onError: (error: unknown, battle: string | undefined) => void,
): (id?: string) => void {
  /** Known seats are left alone, or each server would read each log again at the others' every order. */
  const hasNewCaptain = (id: string, { seats }: BattleRecord): boolean =>
    seats.some(({ captain }) => captain !== undefined) &&
    !seats.every((seat) => cache.get(id)?.holds(seat));

  async function wake(id: string, isNamed: boolean): Promise<void> {
    if (isStopped() || !isBattleId(id) || cache.inUse(id).length) return;
    const record = await store.record(id);
    if (!record || record.closed) return;
    if (mayTimeRun(record) || (isNamed && hasNewCaptain(id, record))) await cache.load(id);
  }

  const report = (id?: string) => (error: unknown) => isStopped() || onError(error, id);

  async function wakeAll(): Promise<void> {
    if (!store.keepTimes) return;
    for (const id of (await store.list?.({ timed: true })) ?? [])
      await wake(id, false).catch(report(id));
  }

  return (id) => void (id === undefined ? wakeAll() : wake(id, true)).catch(report(id));
}
