import type { Live, Snapshot } from 'enfilade/engine';
import {
  Narrator,
  skipInWords,
  tellTrace,
  type PlayedOrder,
  type RollAwaited,
  type ToldLine,
} from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { showLines } from '../terminal/lines.ts';

/** Tells orders as they are played. Under `--json` that is only skips and traces, on stderr. */
export class Commentary {
  readonly #narrator: Narrator;
  readonly #due: ToldLine[][] = [];
  #state: Snapshot;
  /** Whether anything has been printed. */
  begun = false;

  constructor(
    private readonly cli: Cli,
    private readonly battle: Live,
    since: Snapshot = battle.state,
    opening: readonly ToldLine[] = [],
  ) {
    this.#narrator = new Narrator(battle);
    this.#state = since;
    if (!cli.json) this.#due.push([...opening]);
    this.#catchUp();
  }

  /** Takes note of what came of an order, or that it waits for a roll. */
  add(played: PlayedOrder | RollAwaited): void {
    if (played.status === 'needs-roll') {
      if (!this.cli.json) this.#due.push(this.#narrator.heading(this.#state));
      return;
    }
    const { order, trace } = played;
    this.#catchUp();
    if (played.status === 'skipped') {
      this.#due.push(
        this.cli.json
          ? [{ text: skipInWords(order, played.message), tone: 'note', depth: 0 }]
          : this.#narrator.skip(order, played.message, this.#state),
      );
    }
    if (!trace) return;
    this.#due.push(tellTrace(this.battle.rulebook, order, trace));
    this.#narrator.interrupt();
  }

  /** Prints all that is noted and not yet told. */
  async tell(): Promise<void> {
    const screen = this.cli.json ? this.cli.err : this.cli.out;
    const lines = this.#due.splice(0).flat();
    await screen.print(showLines(screen, lines, { opening: !this.begun }));
    this.begun ||= lines.length > 0;
  }

  /** A side's view may gain several entries at once, when sealed orders are revealed. */
  #catchUp(): void {
    if (this.cli.json) return;
    const before = this.#state;
    this.#state = this.battle.state;
    for (let n = before.position + 1; n <= this.#state.position; n++) {
      this.#due.push(this.#narrator.entry(this.battle.entry(n), before));
    }
  }
}
