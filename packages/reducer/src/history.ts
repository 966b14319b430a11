import { LogError, type Command, type Entry, type ReadonlyLog } from 'enfilade/event-log';
import { freeze } from 'immer';
import { copy } from './copy.ts';
import type { Fold, Slices, WorkingSlices } from './fold.ts';
import { Timeline, type CommandLink } from './timeline.ts';

/** The most events folded between snapshots, and so in any seek. */
const SNAPSHOT_EVERY = 2000;
/** How many undos in a row a walk can take without folding afresh. */
const MOST_UNDOS_IN_A_ROW = 32;

const isPowerOfTwo = (n: number): boolean => n > 0 && (n & (n - 1)) === 0;

/** An entry, with the state just before it. The state is only good until the next is asked for. */
export interface Stride {
  readonly entry: Entry;
  readonly before: Slices;
}

/** The state of a log at any position. It folds only what is asked for, and keeps snapshots. */
export class History {
  readonly #timeline: Timeline;
  readonly #snapshots = new Map<CommandLink, Slices>();
  readonly #log: ReadonlyLog;
  readonly #fold: Fold;
  readonly #entry: ReadonlyLog['entry'];
  #latest: { readonly link: CommandLink; readonly slices: Slices } | undefined;
  #sinceSnapshot = 0;
  /** States 1, 2, 4, 8… commands before the latest undo, so that a run of undos refolds little. */
  readonly #nearUndo = new Map<CommandLink, Slices>();

  /** `entry` and `setup` stand in for the log's own, where those must be brought up to date. */
  constructor(
    log: ReadonlyLog,
    fold: Fold,
    entry: ReadonlyLog['entry'] = (n, rolls) => log.entry(n, rolls),
    setup = log.header.setup,
  ) {
    this.#timeline = new Timeline(log.header.view !== undefined);
    this.#log = log;
    this.#fold = fold;
    this.#entry = entry;
    this.#snapshots.set(
      this.#timeline.root,
      this.#blaming(0, () => fold.initial(setup)),
    );
    for (let n = 1; n <= log.length; n++) {
      if (log.isCommand(n)) this.#timeline.addCommand();
      else this.add(log.entry(n));
    }
  }

  /** The command that an undo would take back. */
  get undoable(): number | undefined {
    return this.#timeline.now.command || undefined;
  }

  /** The command that a redo would put back. */
  get redoable(): number | undefined {
    return this.#timeline.redoable;
  }

  /** Takes in the log's next entry, with the state after it if that is known. */
  add(entry: Entry, after?: Slices): void {
    const left = this.#timeline.now;
    if (!this.#timeline.add(entry)) {
      throw new LogError(
        `This ${entry.kind} names a command that it cannot apply to. Restore the file from a copy, or fork it at command ${entry.n - 1}.`,
        this.#log.lineNumber(entry.n),
      );
    }
    if (entry.kind === 'undo') this.#nearUndo.delete(left);
    if (entry.kind !== 'command') return;
    const slices =
      after ?? (this.#latest?.link === left && this.#stepped(this.#latest.slices, entry.n));
    if (!slices) return;
    const link = this.#timeline.now;
    this.#latest = { link, slices };
    this.#sinceSnapshot += entry.events.length + 1;
    if (this.#sinceSnapshot < SNAPSHOT_EVERY) return;
    this.#snapshots.set(link, slices);
    this.#sinceSnapshot = 0;
  }

  /** The numbers of the commands in force after a position, oldest first. */
  inForce(position: number): number[] {
    const commands = [];
    for (let at = this.#timeline.after(position); at.before; at = at.before) {
      commands.push(at.command);
    }
    return commands.reverse();
  }

  /** The frozen state after a position: 0 is the setup. */
  at(position: number): Slices {
    const link = this.#timeline.after(position);
    if (this.#latest?.link !== link) {
      const undone = link.command < this.#timeline.after(position - 1).command;
      this.#latest = { link, slices: freeze(this.#rebuild(link, undone), true) };
    }
    return this.#latest.slices;
  }

  /** Each entry from `from` to `to`, in constant memory. */
  *walk(from: number, to: number): Generator<Stride, void, void> {
    let slices = this.#rebuild(this.#timeline.after(from - 1));
    // The states that a coming undo goes back to.
    const undoStates: { readonly link: CommandLink; readonly slices: WorkingSlices }[] = [];
    for (let n = from; n <= to; n++) {
      const entry = this.#entry(n);
      yield { entry, before: slices };
      if (entry.kind === 'undo') {
        const [link, kept] = [this.#timeline.after(n), undoStates.pop()];
        slices = kept?.link === link ? kept.slices : this.#rebuild(link, true);
      } else if (entry.kind === 'command' || entry.kind === 'redo') {
        const command = entry.kind === 'command' ? entry : (this.#entry(entry.command) as Command);
        if (this.#timeline.everUndone.has(command.n)) {
          undoStates.push({ link: this.#timeline.after(n - 1), slices: copy(slices) });
          if (undoStates.length > MOST_UNDOS_IN_A_ROW) undoStates.shift();
        }
        this.#foldIn(slices, command);
      }
    }
  }

  #rebuild(link: CommandLink, undone = false): WorkingSlices {
    const path: CommandLink[] = [];
    let start = link;
    for (; start.before && !this.#known(start); start = start.before) path.push(start);

    const slices = copy(this.#known(start) ?? {});
    let folded = 0;
    for (let step = path.pop(); step; step = path.pop()) {
      folded += this.#foldIn(slices, this.#entry(step.command, false) as Command) + 1;
      if (undone && isPowerOfTwo(path.length)) this.#keepNearUndo(step, copy(slices));
      if (folded < SNAPSHOT_EVERY) continue;
      this.#snapshots.set(step, copy(slices));
      folded = 0;
    }
    return slices;
  }

  /** The state one command on, sharing all that the command leaves alone. */
  #stepped(before: Slices, n: number): Slices {
    const slices = { ...before };
    const { events } = this.#entry(n, false) as Command;
    this.#blaming(n, () => events.forEach((event) => this.#fold.apply(slices, event)));
    return Object.freeze(slices);
  }

  #keepNearUndo(link: CommandLink, slices: Slices): void {
    const [oldest] = this.#nearUndo.set(link, slices).keys();
    if (oldest && this.#nearUndo.size > MOST_UNDOS_IN_A_ROW) this.#nearUndo.delete(oldest);
  }

  #known(link: CommandLink): Slices | undefined {
    if (this.#latest?.link === link) return this.#latest.slices;
    return this.#snapshots.get(link) ?? this.#nearUndo.get(link);
  }

  #foldIn(slices: WorkingSlices, { n, events }: Command): number {
    this.#blaming(n, () => {
      for (const event of events) this.#fold.applyInPlace(slices, event);
    });
    return events.length;
  }

  #blaming<T>(n: number, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw new LogError(
        `This line cannot be replayed: ${(error as Error).message}. Open the log with the versions of the rules that its header names.`,
        this.#log.lineNumber(n),
      );
    }
  }
}
