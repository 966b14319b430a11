import type { ReadonlyLog } from 'enfilade/event-log';

/** The requests that a log has carried out, by seat and key. It is made from the log alone. */
export class RequestKeys {
  readonly #log: ReadonlyLog;
  readonly #bySeat = new Map<string | undefined, Map<string, number>>();
  #read = 0;
  #seed: string | undefined;

  constructor(log: ReadonlyLog) {
    this.#log = log;
    this.#seed = log.header.dice.seed;
  }

  /** How many requests a seat has had carried out. */
  count(side: string | undefined): number {
    return this.#of(side).size;
  }

  /** The last entry that a seat's request caused, if it was carried out. */
  endOf(side: string | undefined, key: string): number | undefined {
    let end = this.#of(side).get(key);
    // A cancelled order, sent again, gives its old answers again. They have no key, and count as part of it.
    while (end !== undefined && this.#isFollowed(end + 1)) {
      const next = this.#log.entry(end + 1);
      if (next.kind !== 'answer' || next.key !== undefined) break;
      end += 2;
    }
    return end;
  }

  #of(side: string | undefined): ReadonlyMap<string, number> {
    while (this.#read < this.#log.length) this.#note(++this.#read);
    return this.#bySeat.get(side) ?? new Map();
  }

  #note(n: number): void {
    const entry = this.#log.entry(n, false);
    if (entry.kind === 'amendment') {
      const { seed } = entry.dice;
      // A log that is hosted anew gets a new seed and new seats, whose keys are their own.
      if (!entry.reseeds && seed !== this.#seed) this.#bySeat.clear();
      this.#seed = seed;
    }
    if (!('key' in entry) || entry.key === undefined) return;
    if (entry.kind === 'answer' && !this.#isFollowed(n)) return;
    const side = entry.kind === 'question' ? entry.opens?.side : entry.side;
    const keys = this.#bySeat.get(side) ?? new Map<string, number>();
    this.#bySeat.set(side, keys.set(entry.key, entry.kind === 'answer' ? n + 1 : n));
  }

  /** An answer with no question or command after it was cut short by a crash, and does not count. */
  #isFollowed(n: number): boolean {
    return n < this.#log.length && ['command', 'question'].includes(this.#log.entry(n + 1).kind);
  }
}
