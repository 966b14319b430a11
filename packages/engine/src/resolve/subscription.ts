import { Observable, type Subscriber, type Unsubscribable } from 'rxjs';
import type { BoundHook } from '../load/hook-index.ts';
import type { Context } from '../plugin/context.ts';
import type { Output } from '../plugin/output.ts';
import { streamName } from '../plugin/topics.ts';

type Reaction = (streams: Observable<unknown>[], context: Context) => Observable<Output>;

/**
 * One reaction's streams for one command. It only hands over what the reaction emits, and keeps
 * what it throws, since rxjs would deliver both at the wrong time.
 */
export class Subscription {
  readonly #listeners: { readonly type: string; readonly subscriber: Subscriber<unknown> }[] = [];
  readonly #subscription: Unsubscribable;
  #thrown: { readonly error: unknown } | undefined;
  #state: 'open' | 'closing' | 'emitted late' = 'open';
  #complete = false;

  constructor(
    readonly hook: BoundHook,
    context: Context,
    onOutput: (output: Output) => void,
  ) {
    const streams = hook.targets.map(
      (target) =>
        new Observable((subscriber) => {
          if (this.#state === 'open')
            this.#listeners.push({ type: streamName(target), subscriber });
          else subscriber.complete();
        }),
    );
    const output$ = (hook.run as Reaction)(streams, context);
    if (typeof output$?.subscribe !== 'function') {
      throw new TypeError(
        'a reaction must return a stream, as in event$.pipe(map(…)). For a plain function, use when(…)',
      );
    }
    this.#subscription = output$.subscribe({
      next: (output) =>
        this.#state === 'open' ? onOutput(output) : (this.#state = 'emitted late'),
      error: (error: unknown) => (this.#thrown ??= { error }),
      complete: () => (this.#complete = true),
    });
  }

  /** Shows the reaction an event. Throws what the reaction threw. */
  show(type: string, data: unknown): void {
    // As with a Subject, one who subscribes meanwhile waits for the next event.
    for (let at = 0, count = this.#listeners.length; at < count; at++) {
      const listener = this.#listeners[at];
      if (listener?.type === type) listener.subscriber.next(data);
    }
    if (this.#thrown) throw this.#thrown.error;
  }

  /** Ends the streams, and says how the reaction misbehaved, if it did. */
  close(): string | undefined {
    this.#state = 'closing';
    for (const { subscriber } of this.#listeners) subscriber.complete();
    if (this.#thrown) throw this.#thrown.error;
    if (this.#state !== 'closing') {
      return 'emits as its stream completes, which is too late. Use scan, not reduce, last, toArray or a debounce.';
    }
    if (!this.#complete) {
      return 'is asynchronous, or never completes. Use no timers, promises or schedulers in a rule.';
    }
    return undefined;
  }

  cancel(): void {
    if (!this.#complete) this.#subscription.unsubscribe();
  }
}
