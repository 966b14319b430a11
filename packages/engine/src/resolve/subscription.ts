import { Subject, type Observable, type Unsubscribable } from 'rxjs';
import type { BoundHook } from '../load/rulebook.ts';
import type { Context } from '../plugin/context.ts';
import type { Output } from '../plugin/output.ts';

type Reaction = (streams: Observable<unknown>[], context: Context) => Observable<Output>;

/**
 * One reaction's streams for one command. It only hands over what the reaction emits, and keeps
 * what it throws, since rxjs would deliver both at the wrong time.
 */
export class Subscription {
  readonly #subjects: Subject<unknown>[];
  readonly #subscription: Unsubscribable;
  #thrown: { readonly error: unknown } | undefined;
  #complete = false;

  constructor(
    readonly hook: BoundHook,
    context: Context,
    private onOutput: (output: Output) => void,
  ) {
    this.#subjects = hook.targets.map(() => new Subject());
    const output$ = (hook.run as Reaction)(
      this.#subjects.map((subject) => subject.asObservable()),
      context,
    );
    if (typeof output$?.subscribe !== 'function') {
      throw new TypeError('a reaction must return a stream, as in event$.pipe(map(…))');
    }
    this.#subscription = output$.subscribe({
      next: (output) => this.onOutput(output),
      error: (error: unknown) => (this.#thrown ??= { error }),
      complete: () => (this.#complete = true),
    });
  }

  /** Shows the reaction an event. Throws what the reaction threw. */
  show(type: string, data: unknown): void {
    this.#subjects[this.hook.targets.findIndex(({ id }) => id === type)]?.next(data);
    if (this.#thrown) throw this.#thrown.error;
  }

  /** Ends the streams, and says how the reaction misbehaved, if it did. */
  close(): string | undefined {
    let emitted = false;
    this.onOutput = () => (emitted = true);
    for (const subject of this.#subjects) subject.complete();
    if (this.#thrown) throw this.#thrown.error;
    if (emitted) {
      return 'emits as its stream completes, which is too late. Use scan, not reduce, last, toArray or a debounce.';
    }
    if (!this.#complete) {
      return 'is asynchronous, or never completes. Use no timers, promises or schedulers in a rule.';
    }
    return undefined;
  }

  cancel(): void {
    this.#subscription.unsubscribe();
  }
}
