import type { LoggedRoll } from 'enfilade/event-log';

/** How many rolls are in force, by module and purpose. */
export class Tally {
  readonly #counts = new Map<string, Map<string, number>>();

  /** Adds to a count, and gives what it was before. */
  add(by: string, purpose: string, amount: number): number {
    let byPurpose = this.#counts.get(by);
    if (!byPurpose) this.#counts.set(by, (byPurpose = new Map()));
    const before = byPurpose.get(purpose) ?? 0;
    byPurpose.set(purpose, before + amount);
    return before;
  }

  /** Puts rolls into force (1), or takes them out (−1). */
  addAll(rolls: readonly LoggedRoll[], amount: 1 | -1): void {
    for (const { by, purpose } of rolls) this.add(by, purpose, amount);
  }

  copy(): Tally {
    const twin = new Tally();
    for (const [by, byPurpose] of this.#counts) twin.#counts.set(by, new Map(byPurpose));
    return twin;
  }
}
