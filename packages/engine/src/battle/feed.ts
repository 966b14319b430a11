import type { Entry, LoggedEvent } from 'enfilade/event-log';
import { Subject } from 'rxjs';
import type { Snapshot } from './replay.ts';

/** What a battle's subscribers hear. It is fed only after a commit, and always in the log's order. */
export class Feed {
  readonly entries = new Subject<Entry>();
  readonly events = new Subject<LoggedEvent>();
  readonly states = new Subject<Snapshot>();
  readonly #queue: (readonly [Entry, Snapshot])[] = [];
  #held = false;

  get observed(): boolean {
    return this.entries.observed || this.events.observed || this.states.observed;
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
