import type { Live, Snapshot } from 'enfilade/engine';
import { Narrator, skipInWords, tellTrace, tellQuestion } from 'enfilade/scenario';
import type { PlayedOrder, ToldLine } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { showLines } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';

/** Tells orders as they are played. Under `--json` that is only skips and traces, on stderr. */
export class Commentary {
  readonly #narrator: Narrator;
  /** What is not yet printed, as bytes, since a long battle's lines would fill the heap. */
  readonly #due: (readonly [Screen, Buffer])[] = [];
  readonly #screen: Screen;
  /** Whether whoever answers the prompts cannot see standard output, so that events go to stderr too. */
  readonly #outputHidden: boolean;
  /** Whether the command in hand has been prompted for. */
  #prompted = false;
  #state: Snapshot;
  #noted = false;
  /** Whether anything has been printed. */
  begun = false;

  constructor(
    private readonly cli: Cli,
    private readonly battle: Live,
    since: Snapshot = battle.state,
    opening: readonly ToldLine[] = [],
  ) {
    const { stdout, stderr } = cli.io;
    this.#narrator = new Narrator(battle, { brief: true });
    this.#screen = cli.json ? cli.err : cli.out;
    this.#outputHidden = cli.json || Boolean(stderr.isTTY && !stdout.isTTY);
    this.#state = since;
    this.#narrate(opening);
    // An earlier call has told a command that waits, as far as the question now answered.
    const goesOn = since.position < battle.log.length;
    if (goesOn) this.#narrator.takeUp(since.position);
    this.catchUp();
  }

  /** Takes note of what came of an order. */
  add(played: PlayedOrder): void {
    const { order, trace } = played;
    this.catchUp();
    this.#prompted = false;
    if (played.status === 'skipped') {
      this.#note(
        this.cli.json
          ? [{ text: skipInWords(order, played.message), tone: 'note', depth: 0 }]
          : this.#narrator.skip(order, played.message, this.#state),
      );
    }
    if (!trace) return;
    this.flush();
    this.#note(tellTrace(this.battle.rulebook, order, trace));
    this.#narrator.interrupt();
  }

  /** Takes note of what led to the waiting question, and of the question unless a prompt will ask it. */
  pause(prompted: boolean): void {
    this.catchUp();
    this.#prompted = prompted;
    this.#narrate(this.#narrator.waiting());
    if (!prompted) this.#narrate(tellQuestion(this.battle));
  }

  /** Takes note of new entries. A side's view may gain several, when sealed orders are revealed. */
  catchUp(): void {
    const before = this.#state;
    this.#state = this.battle.state;
    if (this.cli.json && !this.#prompted) return;
    for (let n = before.position + 1; n <= this.#state.position; n++) {
      this.#narrate(this.#narrator.entry(this.battle.entry(n), before));
    }
  }

  /** Takes note of the quiet impulses that were held back in case more followed. */
  flush(): void {
    this.#narrate(this.#narrator.flush());
  }

  /** Prints all that is noted and not yet told. */
  async tell(): Promise<void> {
    for (const [screen, bytes] of this.#due.splice(0)) {
      await screen.print([bytes.toString()]);
      this.begun = true;
    }
  }

  #narrate(lines: readonly ToldLine[]): void {
    if (!this.cli.json) this.#note(lines);
    if (!this.#prompted || !this.#outputHidden) return;
    const events = lines.flatMap((line) => (line.depth > 1 ? { ...line, depth: 1 } : []));
    this.#note(events, this.cli.err);
  }

  #note(lines: readonly ToldLine[], screen = this.#screen): void {
    if (!lines.length) return;
    const shown = [...showLines(screen, lines, { opening: !this.#noted })];
    this.#due.push([screen, Buffer.from(shown.join('\n'))]);
    this.#noted = true;
  }
}
