import { LogError } from './log-error.ts';
import type { ReadonlyLog } from './log.ts';
import type { Appended, LogStore } from './store.ts';

/** Saves what a log has gained. It resolves once all that was logged before the call is safe. */
export type Save = () => Promise<Extract<Appended, { status: 'appended' }>>;

class StaleError extends LogError {
  readonly stale = true;
}

/** Whether a save failed because another writer got there first. */
export function isStale(error: unknown): error is LogError {
  return (error as Partial<StaleError> | undefined)?.stale === true;
}

/**
 * Ties a growing log to a store, and gives the function that saves it. `stored` is the log as it
 * was read from that store: leave it out for a new one.
 */
export function keep(
  log: ReadonlyLog,
  store: LogStore,
  stored?: Pick<ReadonlyLog, 'length' | 'head'>,
): Save {
  let saved = stored && { length: stored.length, head: stored.head };
  if (saved && (saved.length > log.length || log.upTo(saved.length).head !== saved.head)) {
    throw new LogError('This log does not go on from the stored one. Keep it in a new store.');
  }

  const save: Save = async () => {
    const { length, head } = log;
    if (saved?.length === length) return { status: 'appended' };
    const appended = await store.append(log.text(saved ? saved.length + 1 : 0), saved?.head);
    // Thrown, since a caller who overlooked this would take lost commands for saved.
    if (appended.status === 'stale') {
      throw new StaleError(
        saved
          ? 'Another writer changed the log first, so nothing was saved. Load it again, and send the orders again if they still stand.'
          : 'There is a log there already, so nothing was saved. Load it to go on with it, or choose another place.',
      );
    }
    saved = { length, head };
    return appended;
  };

  // Saves take turns, so that two which overlap do not make each other stale.
  let latest: ReturnType<Save> | undefined;
  return () => (latest = latest ? latest.then(save, save) : save());
}
