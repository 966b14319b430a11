import type { Entry, SentOrder } from 'enfilade/event-log';
import { overlaid } from '../dice/roller.ts';
import { rollsThrown, type OpenCommand } from './open-command.ts';

const keyOf = ({ order, data }: SentOrder): string => JSON.stringify([order, data]);

/**
 * Commands that were cancelled as they waited, so that sending one again throws no die again.
 * They are forgotten once another command has rolled.
 */
export class CancelledCommands {
  readonly #tries = new Map<string, OpenCommand>();

  get isEmpty(): boolean {
    return !this.#tries.size;
  }

  /** Takes in an entry, given what waited before it. */
  add(entry: Entry, waited: OpenCommand | undefined): void {
    if (entry.kind === 'cancel' && waited) {
      this.#tries.set(keyOf(waited.dispatch), this.#withEarlierRolls(waited));
    } else if (entry.kind === 'command' && this.#tries.size) {
      if (entry.rolls.length) this.#tries.clear();
      else this.#tries.delete(keyOf(entry));
    }
  }

  /** The last try of the same order: the command that waits, or else one that was cancelled. */
  lastTry(sent: SentOrder, open: OpenCommand | undefined): OpenCommand | undefined {
    if (open && keyOf(open.dispatch) === keyOf(sent)) return this.#withEarlierRolls(open);
    return this.#tries.size ? this.#tries.get(keyOf(sent)) : undefined;
  }

  #withEarlierRolls(open: OpenCommand): OpenCommand {
    const before = this.#tries.get(keyOf(open.dispatch));
    if (!before) return open;
    return { ...open, earlierRolls: overlaid(rollsThrown(before), open.earlierRolls) };
  }
}
