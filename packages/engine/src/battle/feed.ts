import type { Entry, LoggedEvent } from 'enfilade/event-log';
import { Observable, type Subscriber } from 'rxjs';
import type { Snapshot } from './replay.ts';

/** The little of a `Subject` that is needed. Its class would add 600 bytes to every bundle. */
class Channel<Value> {
  readonly subscribers = new Set<Subscriber<Value>>();
  readonly stream = new Observable<Value>((subscriber) => {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  });

  next(value: Value): void {
    for (const subscriber of [...this.subscribers]) subscriber.next(value);
  }
}

/** What a battle's subscribers hear. It is fed only after a commit, and always in the log's order. */
export class Feed {
  readonly entries = new Channel<Entry>();
  readonly events = new Channel<LoggedEvent>();
  readonly states = new Channel<Snapshot>();
  readonly #queue: (readonly [Entry, Snapshot])[] = [];
  #held = false;

  get observed(): boolean {
    return [this.entries, this.events, this.states].some(({ subscribers }) => subscribers.size);
  }

  publish(entry: Entry, state: Snapshot): void {
    this.after(() => this.#queue.push([entry, state]));
  }

  /**
   * Tells subscribers of what the work publishes once it is done. If one of them then sends an
   * order, that waits here until all have heard of the one before.
   */
  after<Result>(work: () => Result): Result {
    if (this.#held) return work();
    this.#held = true;
    try {
      return work();
    } finally {
      for (const [entry, state] of this.#queue) {
        this.entries.next(entry);
        for (const event of entry.kind === 'command' ? entry.events : []) this.events.next(event);
        this.states.next(state);
      }
      this.#queue.length = 0;
      this.#held = false;
    }
  }
}
