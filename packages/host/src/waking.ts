import type { BattleCache } from './battle-cache.ts';
import type { BattleRecord, BattleStore } from './battle-store.ts';

/** Whether a battle has moves to make that no request asks for. */
const playsByItself = ({ seats, closed }: BattleRecord): boolean =>
  !closed && seats.some(({ captain }) => captain !== undefined);

/**
 * Loads a battle that another process has added or relinked, if it plays by itself. One whose seats
 * this host knows is left alone, or each server would read each log again at the others' every order.
 */
export async function wakeIfDue(id: string, store: BattleStore, cache: BattleCache): Promise<void> {
  const record = await store.record(id);
  const known = cache.get(id);
  if (!record || !playsByItself(record) || record.seats.every((seat) => known?.holds(seat))) return;
  const { hosted, leave } = cache.enter(id);
  await hosted.run(() => undefined).finally(leave);
}
