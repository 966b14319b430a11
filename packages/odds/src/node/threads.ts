import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from 'enfilade/event-log';
import { builtInRules } from 'enfilade/scenario';
import type { Player } from '../playing/player.ts';
import { insistOnCount, type Run } from '../run.ts';
import { newClaims, type Batch } from './batches.ts';
import { usableCores } from './cores.ts';
import type { KitSource } from './kits.ts';
import type { CodeNames, WorkerMessage, WorkerTask } from './messages.ts';
import { poolWithKit } from './pool.ts';

/** What the two kinds of run do differently. */
interface Sharing<Results> {
  readonly needs: CodeNames;
  /**
   * Plays trials on the calling thread, a short slice at a time. After each, it yields how many
   * workers the remaining trials are worth, or nothing if it can only wait for them.
   */
  slices(claimed: BigInt64Array): Generator<number | undefined, undefined>;
  add(batch: Batch, results: Results | undefined): void;
}

interface ThreadOptions<Progress> {
  readonly workers?: number | undefined;
  readonly kit?: KitSource | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress & { readonly threads: number }) => void) | undefined;
}

function needsKit(
  players: readonly Player[],
  { measures = [], captains = [] }: CodeNames,
): boolean {
  const modules = players.flatMap(({ rulebook }) => rulebook.modules);
  const builtIn = modules.every(({ rule }) => builtInRules.some((own) => own.rules === rule.rules));
  return !builtIn || measures.length > 0 || captains.some(({ homebrew }) => homebrew);
}

function planOf({ log, vs, orders }: Player): WorkerTask['plans'][number] {
  return { log: log.text(), vs, orders: orders.map(({ parsed, rolls }) => ({ ...parsed, rolls })) };
}

/** Plays a run to its end or the signal, on the calling thread and any workers that are worth it. */
export async function runOnThreads<Progress, Result extends object, Results>(
  run: Run<Progress, Result>,
  { needs, slices, add }: Sharing<Results>,
  options: ThreadOptions<NoInfer<Progress>>,
): Promise<Result> {
  const cores = usableCores();
  const { workers = cores, kit, signal, onProgress } = options;
  insistOnCount('workers', workers);
  const claimed = newClaims();
  const inbox: WorkerMessage<Results>[] = [];
  const heardFrom = new Set<number>();
  const stopper = new AbortController();
  let working: Promise<void> | undefined;
  let failure: Error | undefined;

  function fail(cause: unknown): void {
    failure ??= new Error(`A worker thread failed. ${messageOf(cause)}`, { cause });
  }

  async function startWorkers(wanted: number): Promise<void> {
    const { toSample = [], seed, trials } = run;
    const length = Math.min(wanted, workers - 1, 2 * cores - 1);
    if (!length || (!kit && needsKit(toSample, needs))) return;
    const plans = toSample.map(planOf);
    const task: WorkerTask = { ...needs, plans, seed, trials, claimed };
    const script = new URL('worker.js', import.meta.url);
    const pool = await poolWithKit(script, kit, { minThreads: length, maxThreads: length });
    pool.on('message', (message) => inbox.push(message)).on('error', fail);
    setMaxListeners(length, stopper.signal);
    const each = Array.from({ length }, () => pool.run(task, { signal: stopper.signal }));
    await Promise.all(each).catch(fail);
    await pool.destroy();
  }

  try {
    for (const own = slices(claimed); !run.done && !signal?.aborted;) {
      const wanted = own.next().value;
      if (wanted) working ??= startWorkers(wanted).catch(fail);
      // The pause lets signals and messages in.
      await (wanted === undefined ? sleep(1) : nextTurn());
      if (failure) throw failure;
      for (const { thread, batch, results } of inbox.splice(0)) {
        heardFrom.add(thread);
        add(batch, results);
      }
      onProgress?.({ ...run.progress, threads: 1 + heardFrom.size });
    }
  } finally {
    stopper.abort();
    await working;
  }
  return run.result() ?? Promise.reject(signal?.reason);
}
