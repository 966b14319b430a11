import type { Entry, LoggedRoll, SentOrder } from 'enfilade/event-log';
import { overlaid } from '../dice/roller.ts';
import type { OpenCommand } from './open-command.ts';

/** An order's last try, with all that chance decided in that try and those before it. */
export interface EarlierTry {
  readonly command: OpenCommand;
  readonly thrown: readonly LoggedRoll[];
}

const keyOf = ({ order, data }: SentOrder): string => JSON.stringify([order, data]);

/**
 * Commands that were cancelled as they waited, so that sending one again throws no die again.
 * They are forgotten once another command has rolled.
 */
export class CancelledCommands {
  readonly #tries = new Map<string, EarlierTry>();

  get isEmpty(): boolean {
    return !this.#tries.size;
  }

  /** Takes in an entry, given what waited before it. */
  add(entry: Entry, waited: OpenCommand | undefined): void {
    if (entry.kind === 'cancel' && waited) {
      this.#tries.set(keyOf(waited.dispatch), this.#with(waited));
    } else if (entry.kind === 'command' && this.#tries.size) {
      if (entry.rolls.length) this.#tries.clear();
      else this.#tries.delete(keyOf(entry));
    }
  }

  /** The last try of the same order: the command that waits, or else one that was cancelled. */
  lastTry(sent: SentOrder, waiting: OpenCommand | undefined): EarlierTry | undefined {
    if (waiting && keyOf(waiting.dispatch) === keyOf(sent)) return this.#with(waiting);
    return this.#tries.size ? this.#tries.get(keyOf(sent)) : undefined;
  }

  #with(command: OpenCommand): EarlierTry {
    const before = this.#tries.get(keyOf(command.dispatch))?.thrown ?? [];
    return { command, thrown: overlaid(before, command.thrown) };
  }
}
