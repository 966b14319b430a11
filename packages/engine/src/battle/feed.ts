import type { Entry, LoggedEvent } from 'enfilade/event-log';
import { Subject } from 'rxjs';
import type { Snapshot } from './replay.ts';

/** What hosts subscribe to. It is fed only after a commit, and always in the log's order. */
export class Feed {
  readonly entries = new Subject<Entry>();
  readonly events = new Subject<LoggedEvent>();
  readonly states = new Subject<Snapshot>();
  readonly #waiting: (readonly [Entry, Snapshot])[] = [];

  get observed(): boolean {
    const { entries, events, states } = this;
    return entries.observed || events.observed || states.observed;
  }

  /** If a subscriber sends an order, that waits here until all have heard of the one before. */
  publish(entry: Entry, state: Snapshot): void {
    if (this.#waiting.push([entry, state]) > 1) return;
    for (const [each, after] of this.#waiting) {
      this.entries.next(each);
      for (const event of each.kind === 'command' ? each.events : []) this.events.next(event);
      this.states.next(after);
    }
    this.#waiting.length = 0;
  }
}
