import { nameOfSeat } from 'enfilade/combat';
import type { ReadonlyLog } from 'enfilade/event-log';
import { REFEREE } from './seats.ts';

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

  /** How many requests the seat of that name has had carried out. */
  count(seat: string | undefined): number {
    return this.#of(seat).size;
  }

  /** The last entry that a seat's request caused, if it was carried out. */
  endOf(seat: string | undefined, key: string): number | undefined {
    let end = this.#of(seat).get(key);
    // A cancelled order, sent again, gives its old answers again. They have no key, and count as part of it.
    while (end !== undefined && this.#isFollowed(end + 1)) {
      const next = this.#log.entry(end + 1);
      if (next.kind !== 'answer' || next.key !== undefined || next.late) break;
      end += 2;
    }
    return end;
  }

  #of(seat: string | undefined): ReadonlyMap<string, number> {
    while (this.#read < this.#log.length) this.#note(++this.#read);
    return this.#bySeat.get(seat) ?? new Map();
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
    const seat = nameOfSeat(entry.kind === 'question' ? (entry.opens ?? REFEREE) : entry);
    const keys = this.#bySeat.get(seat) ?? new Map<string, number>();
    this.#bySeat.set(seat, keys.set(entry.key, entry.kind === 'answer' ? n + 1 : n));
  }

  /** An answer with no question or command after it was cut short by a crash, and does not count. */
  #isFollowed(n: number): boolean {
    return n < this.#log.length && ['command', 'question'].includes(this.#log.entry(n + 1).kind);
  }
}
