import { Clock, ClockMoved, Ready, TurnEnded } from 'enfilade/combat';
import type { Command, Entry, Replay } from 'enfilade/engine';
import type { ToldLine } from './lines.ts';

interface Held {
  readonly n: number;
  readonly lines: readonly ToldLine[];
  readonly movesClock: boolean;
}

/**
 * A run of commands that only let time pass, with no event worth a line. It ends with the turn at
 * the latest, so little is ever held.
 */
export class QuietRun {
  readonly #held: Held[] = [];

  constructor(private readonly replay: Replay) {}

  /** Takes an entry's lines, and gives those that are now due. */
  pass(entry: Entry, lines: readonly ToldLine[]): ToldLine[] {
    if (entry.kind !== 'command' || !this.#isQuiet(entry, lines)) return [...this.end(), ...lines];
    const { rulebook } = this.replay;
    const movesClock = entry.events.some((event) => rulebook.readAs(ClockMoved, event).length);
    this.#held.push({ n: entry.n, lines, movesClock });
    const turnEnded = rulebook.taken.idOf(TurnEnded);
    return entry.events.some(({ type }) => type === turnEnded) ? this.end() : [];
  }

  /** All that is held: one line for as far as the clock went, if it moved more than once. */
  end(): ToldLine[] {
    const held = this.#held.splice(0);
    const [[first], ticks] = [held, held.filter(({ movesClock }) => movesClock)];
    const last = ticks.length > 1 ? ticks.at(-1) : undefined;
    const until = last && this.replay.at(last.n).get(Clock, undefined)?.label;
    if (!first || !last || !until) return held.flatMap(({ lines }) => lines);

    const [text, aside] = [`All is quiet until ${until}.`, `commands ${first.n} to ${last.n}`];
    return [
      ...first.lines.filter(({ tone }) => tone === 'heading'),
      { text, aside, tone: 'order', depth: 1, command: first.n },
      ...held.flatMap(({ n, lines }) => (n > last.n ? lines : [])),
    ];
  }

  #isQuiet({ order, rolls }: Command, lines: readonly ToldLine[]): boolean {
    const letsTimePass = order === Ready.id || this.replay.rulebook.orders.get(order)?.type.clock;
    return Boolean(letsTimePass) && !rolls.length && lines.every(({ depth }) => depth < 2);
  }
}
