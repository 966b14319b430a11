import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Briefing, Dispatch } from './briefing.ts';

/** The worker threads of one run, and what they have sent. */
export class Crew {
  /** Those that have sent anything. */
  readonly working = new Set<Worker>();
  readonly #workers: Worker[] = [];
  readonly #inbox: Dispatch[] = [];
  readonly #news = new EventEmitter();
  #failure: Error | undefined;

  get hired(): number {
    return this.#workers.length;
  }

  hire(count: number, workerData: Briefing): void {
    for (let each = 0; each < count; each++) {
      const worker = new Worker(new URL('worker.js', import.meta.url), { workerData });
      this.#workers.push(worker);
      worker.on('message', (dispatch: Dispatch) => {
        this.working.add(worker);
        this.#inbox.push(dispatch);
        this.#news.emit('news');
      });
      worker.on('error', (cause) => this.#fail(cause.message, cause));
      worker.on('exit', (code) => {
        if (code) this.#fail(`It exited with code ${code}.`);
        else if (this.#workers.every(({ threadId }) => threadId < 0)) this.#news.emit('news');
      });
    }
  }

  /** What has come in since the last call. Throws if a worker has failed. */
  collect(): Dispatch[] {
    if (this.#failure) throw this.#failure;
    return this.#inbox.splice(0);
  }

  /** Waits for trials that are still out, or for the signal. */
  async wait(signal: AbortSignal | undefined): Promise<void> {
    if (this.#workers.every(({ threadId }) => threadId < 0)) this.#fail('It left trials unplayed.');
    else await once(this.#news, 'news', { signal }).catch(() => undefined);
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #fail(why: string, cause?: unknown): void {
    this.#failure ??= new Error(`A worker thread failed. ${why}`, { cause });
    this.#news.emit('news');
  }
}
