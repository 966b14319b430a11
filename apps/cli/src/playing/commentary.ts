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
import type { Screen } from '../terminal/screen.ts';

/** Tells orders as they are played. Under `--json` that is only skips and traces, on stderr. */
export class Commentary {
  readonly #narrator: Narrator;
  /** What is not yet printed, as bytes, since a long battle's lines would fill the heap. */
  readonly #due: Buffer[] = [];
  readonly #screen: Screen;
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
    this.#screen = cli.json ? cli.err : cli.out;
    this.#state = since;
    if (!cli.json) this.#note(opening);
    this.#catchUp();
  }

  /** Takes note of what came of an order, or that it waits for a roll. */
  add(played: PlayedOrder | RollAwaited): void {
    if (played.status === 'needs-roll') {
      if (!this.cli.json) this.#note(this.#narrator.heading(this.#state));
      return;
    }
    const { order, trace } = played;
    this.#catchUp();
    if (played.status === 'skipped') {
      this.#note(
        this.cli.json
          ? [{ text: skipInWords(order, played.message), tone: 'note', depth: 0 }]
          : this.#narrator.skip(order, played.message, this.#state),
      );
    }
    if (!trace) return;
    this.#note(tellTrace(this.battle.rulebook, order, trace));
    this.#narrator.interrupt();
  }

  /** Prints all that is noted and not yet told. */
  async tell(): Promise<void> {
    for (const bytes of this.#due.splice(0)) {
      await this.#screen.print([bytes.toString()]);
      this.begun = true;
    }
  }

  #note(lines: readonly ToldLine[]): void {
    if (!lines.length) return;
    const opening = !this.begun && !this.#due.length;
    this.#due.push(Buffer.from([...showLines(this.#screen, lines, { opening })].join('\n')));
  }

  /** A side's view may gain several entries at once, when sealed orders are revealed. */
  #catchUp(): void {
    if (this.cli.json) return;
    const before = this.#state;
    this.#state = this.battle.state;
    for (let n = before.position + 1; n <= this.#state.position; n++) {
      this.#note(this.#narrator.entry(this.battle.entry(n), before));
    }
  }
}
