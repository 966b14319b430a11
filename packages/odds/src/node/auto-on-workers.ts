import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { random, tactician } from 'enfilade/captains';
import type { AutoOddsOptions, AutoPlan } from '../auto/question.ts';
import { Series, type AutoProgress } from '../auto/series.ts';
import type { AutoOdds } from '../result.ts';
import { insistOnCount } from '../study.ts';
import { BATCH_MS, claim, newClaims } from './batches.ts';
import { usableCores } from './cores.ts';
import { isBuiltIn } from './kits.ts';
import type { AutoMessage, AutoTask, KitSource } from './messages.ts';
import type { WorkerOptions } from './on-workers.ts';
import { playOnThreads } from './threads.ts';

/** How to spread battles over threads. None of it changes the result. */
export interface AutoWorkerOptions
  extends AutoOddsOptions, Pick<WorkerOptions, 'workers' | 'kit' | 'signal'> {
  readonly onProgress?:
    ((progress: AutoProgress & { readonly threads: number }) => void) | undefined;
}

/** Threads start only after this long, since a shorter run would gain nothing from them. */
const START_MS = 300;

function taskFor(series: Series, kit: KitSource | undefined): AutoTask {
  const { matches, seed, progress } = series;
  return {
    plans: matches.map(({ start, player }) => ({
      log: start.log.text(),
      vs: player.vs,
      orders: player.orders.map(({ parsed, rolls }) => ({ ...parsed, rolls })),
    })),
    captains: matches
      .flatMap(({ captains }) => Object.entries(captains))
      .map(([side, each]) => ({
        side,
        id: each.id,
        homebrew: ![tactician, random].includes(each),
      })),
    kit: kit && { ...kit, module: String(kit.module) },
    seed,
    trials: progress.of ?? Infinity,
    claimed: newClaims(),
  };
}

/** `autoOdds` on every core. Homebrew rules and captains need a `kit`, or it stays on one. */
export async function autoOddsOnWorkers(
  battle: AutoPlan['battle'],
  options: AutoWorkerOptions = {},
): Promise<AutoOdds> {
  const cores = usableCores();
  const { workers = cores, kit, signal, onProgress } = options;
  insistOnCount('workers', workers);
  const series = new Series(battle, options);
  const task = taskFor(series, kit);
  const builtIn =
    series.matches.every(({ start }) => isBuiltIn({ battle: start })) &&
    !task.captains.some(({ homebrew }) => homebrew);
  const length = kit || builtIn ? Math.min(workers, 2 * cores) - 1 : 0;

  const inbox: AutoMessage[] = [];
  const heardFrom = new Set<number>();
  const stopper = new AbortController();
  setMaxListeners(length + 1, stopper.signal);
  const receive = (sent: AutoMessage): void => void inbox.push(sent);
  const began = performance.now();
  let threads: Promise<unknown> | undefined;
  let failure: Error | undefined;
  try {
    while (!series.done && !signal?.aborted) {
      if (length && performance.now() - began > START_MS) {
        threads ??= playOnThreads('auto-worker.js', length, task, receive, stopper.signal).catch(
          (error: Error) => (failure = error),
        );
      }
      const until = performance.now() + BATCH_MS;
      let busy = true;
      while (busy && performance.now() < until) busy = series.move(() => claim(task.claimed));
      await (busy ? nextTurn() : sleep(1));
      if (failure) throw failure;
      for (const { thread, trial, played } of inbox.splice(0)) {
        heardFrom.add(thread);
        series.add(trial, played);
      }
      onProgress?.({ ...series.progress, threads: 1 + heardFrom.size });
    }
  } finally {
    stopper.abort();
    await threads;
  }
  return series.result() ?? Promise.reject(signal?.reason);
}
