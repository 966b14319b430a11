import type { View } from '../plugin/context.ts';

/** Whose order is being judged. */
export type Speaker = Pick<View, 'sender' | 'player' | 'ordered'>;

/** A slice that has been read or changed. */
export interface Source {
  slice: object;
  /** How many changes the state had had when it last changed, or 0 if it never has. */
  changedAt: number;
}

/** A result, and what it rests on. */
interface Kept {
  result: unknown;
  readonly sources: Source[];
  /** Present if the work asked whose order is being judged. */
  speaker: Speaker | undefined;
  /** How many changes the state had had when it was last known to stand. */
  at: number;
}

type Work<Subject = never> = (view: View, subject: Subject) => unknown;

/** What has been worked out from a state. Each result lasts until something that it read changes. */
export class Derived {
  readonly #results = new Map<Work, Map<unknown, Kept>>();
  readonly #sources = new Map<string, Source>();
  /** By their places in the fold, the slices that the trial has made its own. */
  #changed: (Source | undefined)[] = [];
  #changes = 0;
  /** The innermost work that is running, if any is. */
  #running: Kept | undefined;

  /** What is kept for a subject, if it still stands. */
  find(work: Work, subject: unknown, speaker: Speaker): Kept | undefined {
    const kept = this.#results.get(work)?.get(subject);
    if (!kept || (kept.speaker ?? speaker) !== speaker) return undefined;
    if (kept.at !== this.#changes) {
      // An object may be part of any slice, and a simulation changes it in place.
      if (typeof subject === 'object') return undefined;
      for (const { changedAt } of kept.sources) if (changedAt > kept.at) return undefined;
      kept.at = this.#changes;
    }
    if (this.#running) this.#restOn(kept);
    return kept;
  }

  /** Does the work, and keeps what it gives. */
  keep<Subject>(work: Work<Subject>, view: View, subject: Subject): Kept {
    const outer = this.#running;
    const kept: Kept = { result: undefined, sources: [], speaker: undefined, at: this.#changes };
    this.#running = kept;
    try {
      kept.result = work(view, subject);
    } finally {
      this.#running = outer;
      if (outer) this.#restOn(kept);
    }
    const results = this.#results.get(work);
    if (!results?.set(subject, kept)) this.#results.set(work, new Map().set(subject, kept));
    return kept;
  }

  sourceOf(id: string, slice: object): Source {
    const known = this.#sources.get(id);
    if (known) return known;
    const source = { slice, changedAt: 0 };
    this.#sources.set(id, source);
    return source;
  }

  read(source: Source): object {
    if (this.#running?.sources.includes(source) === false) this.#running.sources.push(source);
    return source.slice;
  }

  noteSpeaker(speaker: Speaker): void {
    if (this.#running) this.#running.speaker = speaker;
  }

  /** `slice` is the trial's own from now on, and may be a copy of the one that was read before. */
  noteFirstChange(place: number, id: string, slice: object): void {
    (this.#changed[place] = this.sourceOf(id, slice)).slice = slice;
    this.noteChange(place);
  }

  /** Gives the slice that is about to change, if the trial has made it its own. */
  noteChange(place: number): object | undefined {
    const source = this.#changed[place];
    if (source) source.changedAt = ++this.#changes;
    return source?.slice;
  }

  /** The slices are shared from now on, so each must be copied again before it changes. */
  share(): void {
    this.#changed = [];
  }

  /** The running work has used this result, and so rests on all that it does. */
  #restOn({ sources, speaker }: Kept): void {
    for (const source of sources) this.read(source);
    if (speaker) this.noteSpeaker(speaker);
  }
}
