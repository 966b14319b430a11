import type { AskCaptain, CaptainTask } from '#internal/captains';
import type { Decision } from 'enfilade/captains';
import { poolWithKit, usableCores } from '#internal/odds/node';
import type { KitSource } from 'enfilade/odds/node';
import type { Piscina } from 'piscina';
import { mergeMap, Subject } from 'rxjs';

/** A module whose default export is `{ rules, captains }`, or a function of `argument` that gives it. */
export type CaptainKitSource = KitSource;

/** What `captainWorkers` takes. */
export interface CaptainWorkerOptions {
  /** Where workers find homebrew rules and captains. They always have the built-in ones. */
  readonly kit?: CaptainKitSource | undefined;
  /** The milliseconds that one decision may take: 30,000 by default. */
  readonly timeout?: number | undefined;
}

/** Threads on which captains decide. None starts until a decision is wanted. */
export interface CaptainWorkers {
  /** For `createHost`'s `askCaptain`. */
  readonly ask: AskCaptain;
  /** Ends the threads, and the decisions under way. */
  end(): Promise<void>;
}

const HEAP_MEGABYTES = 512;

/** Runs captains on worker threads, where one that stalls or fills its heap is cut off. */
export function captainWorkers({
  kit,
  timeout = 30_000,
}: CaptainWorkerOptions = {}): CaptainWorkers {
  // With two at least, one stall holds up no other battle.
  const threads = Math.max(2, usableCores() - 1);
  let pool: Promise<Piscina> | undefined;
  let ended = false;

  const start = async (): Promise<Piscina> => {
    const started = await poolWithKit(new URL('captain-worker.js', import.meta.url), kit, {
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    // A thread that fails between decisions is replaced at the next.
    return started.on('error', () => undefined);
  };

  const run = async (task: CaptainTask): Promise<Decision> => {
    if (ended) throw new Error('was stopped.');
    const workers = await (pool ??= start());
    const signal = AbortSignal.timeout(timeout);
    return workers.run(task, { signal }).catch((cause: unknown) => {
      if (!signal.aborted) throw cause;
      throw new Error(`took more than ${timeout / 1000} seconds over one decision.`, { cause });
    });
  };

  // A decision waits its turn here, so that its time runs only once it has a thread.
  const queue = new Subject<() => Promise<void>>();
  queue.pipe(mergeMap((job) => job(), threads)).subscribe();
  return {
    ask: (task) =>
      new Promise((resolve, reject) => queue.next(() => run(task).then(resolve, reject))),
    async end() {
      ended = true;
      await (await pool)?.destroy();
    },
  };
}
