import { setTimeout as pause } from 'node:timers/promises';
import type pg from 'pg';
import type { Database } from './database.ts';
import { unusable } from './trouble.ts';

export const CHANNEL = 'enfilade';
const PROBE_CHANNEL = 'enfilade_trial';
/** Milliseconds. */
const [RETRY, PROBE_TIMEOUT] = [500, 2000];

/** Listens on a connection of its own, and makes another whenever that one is lost. */
export function listen(database: Database, changed: (id?: string) => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  let client: pg.Client | undefined;

  async function untilLost(): Promise<void> {
    const own = (client = await database.connect());
    try {
      if (signal.aborted) return;
      const lost = new Promise<void>((resolve) =>
        own.on('error', () => resolve()).on('end', resolve),
      );
      own.on('notification', ({ payload }) => changed(payload));
      await own.query(`LISTEN ${CHANNEL}`);
      // Notifications sent before now were missed, so any battle may have changed.
      changed();
      await lost;
    } finally {
      void own.end();
    }
  }
  void (async () => {
    while (!signal.aborted) {
      await untilLost().catch(() => undefined);
      await pause(RETRY, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => {
    stop.abort();
    void client?.end();
  };
}

/** A pooler that shares out transactions accepts LISTEN and then passes nothing on, so it is tried. */
export async function insistOnNotifications(database: Database): Promise<void> {
  const listener = await database.connect();
  try {
    let heard = false;
    const hearing = new Promise((resolve) =>
      listener.on('notification', () => resolve((heard = true))),
    );
    await listener.query(`LISTEN ${PROBE_CHANNEL}`);
    const speaker = await database.connect();
    await speaker.query(`NOTIFY ${PROBE_CHANNEL}`).finally(() => speaker.end());
    await Promise.race([hearing, pause(PROBE_TIMEOUT, undefined, { ref: false })]);
    // A slow database still delivers the notification before it answers this.
    await listener.query(`UNLISTEN ${PROBE_CHANNEL}`);
    if (heard) return;
    throw unusable(
      "LISTEN hears nothing through this URL, as behind a pooler in transaction mode, so servers would miss each other's orders. Connect to PostgreSQL directly, or set the pooler to session mode.",
    );
  } finally {
    await listener.end();
  }
}
