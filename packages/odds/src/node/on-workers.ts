import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { OddsOptions, OddsOrder, Plan, StartingPoint } from '../question.ts';
import type { Odds } from '../result.ts';
import { insistOnCount, Study, type Progress } from '../study.ts';
import type { WorkerTask, WorkerMessage, KitSource } from './messages.ts';
import { newClaims, BATCH_MS, batches } from './batches.ts';
import { usableCores } from './cores.ts';
import { isBuiltIn } from './kits.ts';
import { playOnThreads } from './threads.ts';

/** How far a run has come, and how many threads have had a part in it. */
export interface WorkerProgress extends Progress {
  readonly threads: number;
}

/** How to spread a sample over threads. None of it changes the result. */
export interface WorkerOptions<Name extends string = never> extends OddsOptions<Name> {
  /** The most threads to use, the calling one included. By default, one for each core. */
  readonly workers?: number | undefined;
  /** Where workers find homebrew and measures. If they need some and have no kit, none starts. */
  readonly kit?: KitSource | undefined;
  /** Stops the run, which then gives its partial result. With none yet, it rejects. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: WorkerProgress) => void) | undefined;
}

/** A thread takes about this long to load and grow as quick as the first, so each must have more to do. */
const START_MS = 2000;
/** Before this the code has not been optimised, so its speed is no guide. */
const WARM_MS = 800;

/** One run on the calling thread, which plays trials itself between merging those of its workers. */
class ThreadedRun<Name extends string> {
  readonly #study: Study<Name>;
  readonly #options: WorkerOptions<Name>;
  readonly #plans: readonly (Plan & { readonly position: number })[];
  readonly #mostWorkers: number;
  readonly #claimed = newClaims();
  readonly #inbox: WorkerMessage[] = [];
  /** The workers that have sent anything. */
  readonly #heardFrom = new Set<number>();
  readonly #stopper = new AbortController();
  #workers: Promise<unknown> | undefined;
  #failure: Error | undefined;

  constructor(plan: Plan, options: WorkerOptions<Name>) {
    const cores = usableCores();
    const { workers = cores, kit, measures = {}, vs } = options;
    insistOnCount('workers', workers);
    this.#study = new Study(plan, options);
    this.#options = options;
    this.#plans = (vs ? [plan, vs] : [plan]).map((each) => ({
      ...each,
      position: each.battle.log.length,
    }));
    const equipped = kit || (!Object.keys(measures).length && this.#plans.every(isBuiltIn));
    this.#mostWorkers = equipped ? Math.min(workers, 2 * cores) - 1 : 0;
  }

  async run(): Promise<Odds<Name>> {
    try {
      await this.#survey();
      await this.#sample();
    } finally {
      this.#stopper.abort();
      await this.#workers;
    }
    return this.#study.result() ?? Promise.reject(this.#options.signal?.reason);
  }

  get #over(): boolean {
    return this.#study.done || Boolean(this.#options.signal?.aborted);
  }

  async #survey(): Promise<void> {
    const study = this.#study;
    while (!study.toSample && !this.#over) {
      const until = performance.now() + BATCH_MS;
      while (!study.toSample && performance.now() < until) study.step(1);
      await this.#pause();
    }
  }

  async #sample(): Promise<void> {
    const study = this.#study;
    const began = performance.now();
    for (const batch of batches(this.#claimed, study.trials)) {
      if (this.#over) return;
      const [from, to] = batch;
      const start = performance.now();
      study.add(study.sample(batch));
      const pace = (performance.now() - start) / (to - from);
      if (performance.now() - began > WARM_MS) this.#startWorkers(pace * (study.trials - to));
      await this.#pause();
    }
    while (!this.#over) {
      await sleep(1);
      await this.#pause();
    }
  }

  /** Lets signals and messages in, and counts what the workers have sent. */
  async #pause(): Promise<void> {
    const study = this.#study;
    await nextTurn();
    if (this.#failure) throw this.#failure;
    for (const sent of this.#inbox.splice(0)) {
      this.#heardFrom.add(sent.thread);
      study.add('sample' in sent ? sent.sample : study.sample(sent.failed));
    }
    this.#options.onProgress?.({ ...study.progress, threads: 1 + this.#heardFrom.size });
  }

  #startWorkers(workMs: number): void {
    const length = Math.min(this.#mostWorkers, Math.floor(workMs / START_MS));
    if (!length || this.#workers) return;
    const { signal } = this.#stopper;
    setMaxListeners(length, signal);
    const receive = (sent: WorkerMessage): void => void this.#inbox.push(sent);
    this.#workers = playOnThreads('worker.js', length, this.#task(), receive, signal).catch(
      (error: Error) => (this.#failure = error),
    );
  }

  #task(): WorkerTask {
    const { toSample = [], seed, trials } = this.#study;
    const { kit, measures = {} } = this.#options;
    const plans = toSample.flatMap(({ vs, orders }) => {
      const plan = this.#plans[Number(vs)];
      if (!plan) return [];
      const log = plan.battle.log.upTo(plan.position).text();
      return { log, vs, orders: orders.map(({ parsed, rolls }) => ({ ...parsed, rolls })) };
    });
    return {
      plans,
      kit: kit && { ...kit, module: String(kit.module) },
      measures: Object.keys(measures),
      seed,
      trials,
      claimed: this.#claimed,
    };
  }
}

/** `odds` on every core. Worker threads start only for a sample that is long enough to repay them. */
export async function oddsOnWorkers<Name extends string = never>(
  battle: StartingPoint,
  orders: readonly OddsOrder[],
  options: WorkerOptions<Name> = {},
): Promise<Odds<Name>> {
  return new ThreadedRun({ battle, orders }, options).run();
}
