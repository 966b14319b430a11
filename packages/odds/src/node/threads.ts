import { messageOf } from 'enfilade/event-log';

/** Gives each of several threads the task, until they finish or the signal. Rejects if one fails. */
export async function playOnThreads<Message>(
  script: string,
  length: number,
  task: unknown,
  receive: (message: Message) => void,
  signal: AbortSignal,
): Promise<void> {
  // Most runs start no thread, and need not wait for this to load.
  const { Piscina } = await import('piscina');
  const filename = new URL(script, import.meta.url).href;
  // An idle thread that waited on atomics would hold back what a plugin has printed.
  const pool = new Piscina({
    filename,
    minThreads: length,
    maxThreads: length,
    atomics: 'disabled',
  });
  pool.on('message', receive);
  try {
    await new Promise((resolve, reject) => {
      pool.on('error', reject);
      Promise.all(Array.from({ length }, () => pool.run(task, { signal }))).then(resolve, reject);
    });
  } catch (cause) {
    if (!signal.aborted) throw new Error(`A worker thread failed. ${messageOf(cause)}`, { cause });
  } finally {
    await pool.destroy();
  }
}
