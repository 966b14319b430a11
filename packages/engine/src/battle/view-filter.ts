import type { Command, DiceRecord, Entry, Header } from 'enfilade/event-log';

const seedless = ({ seed, ...dice }: DiceRecord): DiceRecord => dice;

export function headerFor(side: string, header: Header): Header {
  return { ...header, dice: seedless(header.dice), view: side };
}

/**
 * Turns a log's entries, one by one, into those of one side's view. Everything is numbered afresh,
 * so that no gap gives away what is hidden. A sealed command is listed when it is revealed.
 */
export class ViewFilter {
  readonly #side: string;
  /** The full log's numbers to the view's. */
  readonly #commands = new Map<number, number>();
  readonly #events = new Map<number, number>();
  /** Other sides' sealed commands, and whether each is in force. */
  readonly #held = new Map<number, { readonly command: Command; inForce: boolean }>();
  #length = 0;

  constructor(side: string) {
    this.#side = side;
  }

  /** The view's number for a command of the full log. */
  numberOf(command: number): number | undefined {
    return this.#commands.get(command);
  }

  pass(entry: Entry): Entry[] {
    if (entry.kind === 'amendment') {
      return [{ ...entry, n: ++this.#length, dice: seedless(entry.dice) }];
    }
    if (entry.kind === 'command') {
      if (entry.sealedTo !== undefined && entry.sealedTo !== this.#side) {
        this.#held.set(entry.n, { command: entry, inForce: true });
        return [];
      }
      return [...(entry.unseals ? this.#reveal() : []), this.#renumber(entry)];
    }
    const held = this.#held.get(entry.command);
    if (held) held.inForce = entry.kind === 'redo';
    const command = this.#commands.get(entry.command);
    return command === undefined ? [] : [{ kind: entry.kind, n: ++this.#length, command }];
  }

  #reveal(): Command[] {
    const revealed = [...this.#held.values()].filter(({ inForce }) => inForce);
    // What was undone before now can never be redone, so it stays unknown for good.
    this.#held.clear();
    return revealed.map(({ command }) => this.#renumber(command));
  }

  #renumber(command: Command): Command {
    this.#commands.set(command.n, ++this.#length);
    const events = command.events
      .filter(({ secretTo }) => secretTo === undefined || secretTo === this.#side)
      .map((event) => {
        const n = this.#events.size + 1;
        this.#events.set(event.n, n);
        return {
          ...event,
          n,
          causes: event.causes.flatMap((each) => this.#events.get(each) ?? []),
        };
      });
    const rolls = command.rolls.flatMap((roll) => {
      const event = roll.event && this.#events.get(roll.event);
      return event === undefined ? [] : { ...roll, event };
    });
    return { ...command, n: this.#length, events, rolls };
  }
}
