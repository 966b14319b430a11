import type { BattleCache } from './battle-cache.ts';
import type { BattleStore } from './battle-store.ts';
import { isBattleId } from './seats.ts';
import { runningIn } from './times.ts';

/** Milliseconds for which news of changes is gathered. A process that only adds a battle is gone by then. */
const GATHER = 500;

interface HostServices {
  readonly isStopped: () => boolean;
  readonly onError: (error: unknown, battle: string | undefined) => void;
}

/**
 * Time must run in a battle that nobody has opened at this host. Gives the function to call when one
 * may have changed, or with no id, any. It loads those whose time may be running, and reads no other log.
 */
export function timedBattles(
  store: BattleStore,
  cache: BattleCache,
  { isStopped, onError }: HostServices,
): (id?: string) => void {
  const changed = new Set<string | undefined>();

  async function load(id: string): Promise<void> {
    if (isStopped() || !isBattleId(id) || cache.inUse(id).length) return;
    const { times, closed, head } = (await store.record(id)) ?? {};
    if (!times || closed || (times.head === head && !runningIn(times).length)) return;
    const { hosted, leave } = cache.enter(id);
    await hosted.run(() => undefined).finally(leave);
  }

  async function look(): Promise<void> {
    const named = [...changed].flatMap((id) => id ?? []);
    const isAny = changed.has(undefined);
    changed.clear();
    if (isStopped()) return;
    for (const id of isAny ? ((await store.list?.()) ?? named) : named) {
      await load(id).catch((error: unknown) => isStopped() || onError(error, id));
    }
  }

  return (id) => {
    if (!store.keepTimes || (id !== undefined && cache.inUse(id).length)) return;
    if (!changed.size) {
      setTimeout(() => void look().catch((error: unknown) => onError(error, undefined)), GATHER);
    }
    changed.add(id);
  };
}
