import type { Entry } from 'enfilade/event-log';

/** A command in force, and the one in force before it. The root is command 0: the setup. */
export interface CommandLink {
  readonly command: number;
  readonly before?: CommandLink;
}

/** How many commands a view's undos may reach past in all. Each costs memory and a fresh fold. */
const MOST_REACHED_PAST = 250_000;

/** Which commands are in force after each entry of a log, given its undos and redos. */
export class Timeline {
  readonly root: CommandLink = { command: 0 };
  readonly #after: CommandLink[] = [this.root];
  /** The commands that some entry takes back. */
  readonly everUndone = new Set<number>();
  #undone: number[] = [];
  #reach: number;

  /** A side's view lists a sealed order when it is revealed, so its undos may come out of turn. */
  constructor(isView: boolean) {
    this.#reach = isView ? MOST_REACHED_PAST : 0;
  }

  get now(): CommandLink {
    return this.after(this.#after.length - 1);
  }

  /** The command that a redo would put back. */
  get redoable(): number | undefined {
    return this.#undone.at(-1);
  }

  after(position: number): CommandLink {
    return this.#after[position] ?? this.root;
  }

  /** Takes in the next entry as a command. */
  addCommand(): void {
    if (this.#undone.length) this.#undone = [];
    this.#after.push({ command: this.#after.length, before: this.now });
  }

  /** Takes in the next entry. False if it undoes or redoes what cannot be. */
  add(entry: Entry): boolean {
    if (entry.kind === 'undo') return this.#undo(entry.command);
    if (entry.kind === 'redo') return this.#redo(entry.command);
    if (entry.kind === 'command') this.addCommand();
    else this.#after.push(this.now);
    // What was undone cannot be redone under new rules, nor once another order has begun.
    if (entry.kind === 'amendment' || entry.kind === 'question') this.#undone = [];
    return true;
  }

  #undo(command: number): boolean {
    const later: number[] = [];
    let link = this.now;
    for (; link.before && link.command !== command; link = link.before) {
      if (--this.#reach < 0) return false;
      later.push(link.command);
    }
    if (!link.before) return false;
    this.#undone.push(command);
    this.everUndone.add(command);
    this.#after.push(
      later.reduceRight<CommandLink>((before, each) => ({ command: each, before }), link.before),
    );
    return true;
  }

  #redo(command: number): boolean {
    if (command !== this.redoable) return false;
    this.#undone.pop();
    this.#after.push({ command, before: this.now });
    return true;
  }
}
