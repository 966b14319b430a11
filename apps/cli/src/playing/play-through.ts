import { counted } from 'enfilade/combat';
import type { Entry, Live, Snapshot } from 'enfilade/engine';
import { Narrator, playOrders, reportAt, skipInWords, standingOf } from 'enfilade/scenario';
import { tellTrace, type OrderTaker, type PlayedOrder, type PlayOptions } from 'enfilade/scenario';
import type { ScenarioOrder, ToldLine } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { asComplaint, Complaint, EXIT_UNUSABLE } from '../complaint.ts';
import { showLines } from '../terminal/lines.ts';
import { showAftermath } from '../terminal/ships.ts';
import { Asker, purposesAsked } from './asking.ts';
import type { PlayFlags } from './options.ts';
import { stoppedBy, stoppedFor, type Stopped } from './stops.ts';

/** What `run` and `continue` do differently. */
export interface Occasion {
  /** The battle as the user may see it. */
  readonly battle: Live & OrderTaker;
  readonly orders: readonly ScenarioOrder[];
  readonly flags: PlayFlags;
  readonly opening?: readonly ToldLine[];
  /** Where the telling starts, if entries have been logged before the first order. */
  readonly since?: Snapshot;
  /** Whether to tell nothing of orders that end up unsaved, so that dice cannot be previewed. */
  readonly discreet?: boolean;
  /** Saves what has been played, and gives the lines that say so. */
  readonly save: (() => Promise<readonly string[]>) | undefined;
}

/** Plays a file's orders at the command line: asking for dice, telling, saving and summing up. */
class PlayThrough {
  readonly #narrator: Narrator;
  readonly #asker: Asker;
  readonly #held: ToldLine[][] = [];
  #state: Snapshot;
  #done = 0;

  constructor(
    private readonly cli: Cli,
    private readonly occasion: Occasion,
  ) {
    this.#narrator = new Narrator(occasion.battle);
    this.#asker = new Asker(cli);
    this.#state = occasion.since ?? occasion.battle.state;
  }

  async run(): Promise<void> {
    const { cli, occasion } = this;
    const options = await this.#options();
    await this.#tell([...(occasion.opening ?? []), ...this.#news()], true);
    const stopped = await this.#play(options).finally(() => this.#asker.close());
    const kept = !stopped || stopped.keep;
    // An order that was never finished is no reason to replace a log.
    const worthSaving = kept && (this.#done > 0 || stopped?.complaint.exitCode !== EXIT_UNUSABLE);
    const saved = worthSaving ? await this.#save() : undefined;
    const unsaved = this.#asker.unsaved(saved ? (stopped?.at ?? Infinity) : 1);

    if (kept && !cli.json) {
      await cli.out.print(showLines(cli.out, this.#held.flat(), { opening: true }));
      await cli.out.print(showAftermath(cli.out, standingOf(occasion.battle.state)));
    }
    if (saved) await (cli.json ? cli.err.print(saved) : cli.out.print([''], saved));
    if (stopped) {
      if (!cli.json) await cli.out.print(['']);
      const untouched = occasion.save && !saved ? ['Nothing was saved.'] : [];
      throw stopped.complaint.adding(...untouched, ...unsaved);
    }
    if (cli.json) await cli.out.json(reportAt(occasion.battle.state));
  }

  async #options(): Promise<PlayOptions> {
    const { battle, orders, flags } = this.occasion;
    const { ask, trace } = flags;
    if (trace !== undefined && trace > orders.length) {
      const range = `The file has ${counted(orders.length, 'order')}, counted from 1.`;
      throw new Complaint(`--trace: There is no order ${trace}. ${range}`);
    }
    if (ask === undefined) return { trace };
    const asked = await purposesAsked(this.cli, ask, battle.rulebook);
    const own = battle.terms.dice.table ?? [];
    return { trace, table: asked === 'all' || own === 'all' ? 'all' : [...own, ...asked] };
  }

  async #play(options: PlayOptions): Promise<Stopped | undefined> {
    const { battle, orders, flags } = this.occasion;
    const playing = playOrders(battle, orders, options);
    for (let step = playing.next(); !step.done;) {
      const played = step.value;
      let total: number | undefined;
      if (played.status === 'needs-roll') {
        total = flags.ask === undefined ? undefined : await this.#asker.ask(played);
        if (total === undefined) return stoppedFor(played, flags.ask !== undefined);
      } else {
        await this.#report(played);
        if (played.status !== 'done' && played.status !== 'skipped') {
          return stoppedBy(played, await this.cli.plugins());
        }
      }
      step = playing.next(total);
    }
    return undefined;
  }

  async #report(played: PlayedOrder): Promise<void> {
    const { cli, occasion } = this;
    const { order, trace } = played;
    if (played.status === 'done') {
      this.#done++;
      await this.#tell(this.#news());
    } else if (played.status === 'skipped') {
      if (cli.json) await cli.err.say(skipInWords(order, played.message));
      await this.#tell(this.#narrator.skip(order, played.message, this.#state));
    }
    if (!trace) return;
    const screen = cli.json ? cli.err : cli.out;
    await screen.print(showLines(screen, tellTrace(occasion.battle.rulebook, order, trace)), ['']);
  }

  /** The entries logged since the last look. A side's view may gain several at once. */
  #news(): ToldLine[] {
    const { battle } = this.occasion;
    const before = this.#state;
    this.#state = battle.state;
    const entries = Array.from({ length: this.#state.position - before.position }, (_, at): Entry =>
      battle.entry(before.position + 1 + at),
    );
    return this.cli.json ? [] : entries.flatMap((entry) => this.#narrator.entry(entry, before));
  }

  async #tell(lines: ToldLine[], opening = false): Promise<void> {
    const { cli, occasion } = this;
    const { ask, trace } = occasion.flags;
    if (cli.json) return;
    if (occasion.discreet && ask === undefined && trace === undefined) this.#held.push(lines);
    else await cli.out.print(showLines(cli.out, lines, { opening }));
  }

  async #save(): Promise<readonly string[] | undefined> {
    try {
      return await this.occasion.save?.();
    } catch (error) {
      throw asComplaint(error)?.adding(...this.#asker.unsaved(1)) ?? error;
    }
  }
}

export const playThrough = (cli: Cli, occasion: Occasion): Promise<void> =>
  new PlayThrough(cli, occasion).run();
