import type { View } from '../plugin/context.ts';

interface Kept {
  readonly result: unknown;
  /** The slices that were read in working it out. */
  readonly reads: readonly string[];
  /** How many changes the state had had when it was last known to stand. */
  at: number;
}

/** What has been worked out from a state, as one sender sees it. It lasts until what it read changes. */
export class Derived {
  #results: Map<unknown, Map<unknown, Kept>> | undefined;
  /** The slice of each change so far, in order. */
  readonly #changes: string[] = [];
  /** The slices read so far by the work that is running, if any is. */
  #reads: string[] | undefined;

  of<Subject, Result>(
    work: (view: View, subject: Subject) => Result,
    view: View,
    subject: Subject,
  ): Result {
    this.#results ??= new Map();
    let results = this.#results.get(work);
    if (!results) this.#results.set(work, (results = new Map()));
    let kept = results.get(subject);
    if (!kept || !this.#stands(kept, subject)) {
      const outer = this.#reads;
      const reads = (this.#reads = []);
      try {
        kept = { result: work(view, subject), reads, at: this.#changes.length };
      } finally {
        this.#reads = outer;
        if (outer) for (const slice of reads) this.noteRead(slice);
      }
      results.set(subject, kept);
    } else if (this.#reads) {
      for (const slice of kept.reads) this.noteRead(slice);
    }
    return kept.result as Result;
  }

  noteRead(slice: string): void {
    if (this.#reads?.includes(slice) === false) this.#reads.push(slice);
  }

  noteChange(slice: string): void {
    if (this.#results) this.#changes.push(slice);
  }

  #stands(kept: Kept, subject: unknown): boolean {
    const changes = this.#changes;
    // An object may be part of any slice, and a simulation changes it in place.
    if (typeof subject === 'object') return kept.at === changes.length;
    for (; kept.at < changes.length; kept.at++) {
      if (kept.reads.includes(changes[kept.at] as string)) return false;
    }
    return true;
  }
}
