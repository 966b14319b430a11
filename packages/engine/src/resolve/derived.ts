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
  readonly #results = new Map<unknown, Map<unknown, Kept>>();
  readonly #changedAt: Record<string, number> = Object.create(null);
  #changes = 0;
  /** The slices read so far by the work that is running, if any is. */
  #reads: string[] | undefined;

  of<Subject, Result>(
    work: (view: View, subject: Subject) => Result,
    view: View,
    subject: Subject,
  ): Result {
    let results = this.#results.get(work);
    if (!results) this.#results.set(work, (results = new Map()));
    let kept = results.get(subject);
    if (!kept || !this.#stands(kept, subject)) {
      const outer = this.#reads;
      const reads = (this.#reads = []);
      try {
        kept = { result: work(view, subject), reads, at: this.#changes };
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
    this.#changedAt[slice] = ++this.#changes;
  }

  #stands(kept: Kept, subject: unknown): boolean {
    if (kept.at === this.#changes) return true;
    // An object may be part of any slice, and a simulation changes it in place.
    if (typeof subject === 'object') return false;
    for (const slice of kept.reads) if ((this.#changedAt[slice] ?? 0) > kept.at) return false;
    kept.at = this.#changes;
    return true;
  }
}
