import type { Dispatch, Entry, LoggedRoll, Option } from 'enfilade/event-log';
import type { Slices } from 'enfilade/reducer';
import { DiceRoller, overlaid, repeating, supplyOf, type Supply } from '../dice/roller.ts';
import { seededDice } from '../dice/sources.ts';
import { CameToNothing } from '../plugin/built-in.ts';
import { CancelledCommands } from '../questions/cancelled.ts';
import { Chooser } from '../questions/chooser.ts';
import { openCommandAt, rollsThrown, type OpenCommand } from '../questions/open-command.ts';
import type { Halt, Tracer } from '../resolve/failure.ts';
import { Transaction } from '../resolve/transaction.ts';
import type { Live } from './live.ts';
import { ownerOfOrder } from './objections.ts';

/** How to run a command, besides its dispatch. */
interface Run {
  /** The answer to the question that waits, if this goes on with that command. */
  readonly answer?: Option | undefined;
  /** Unpredictable rolls that must fall as they did, besides those that the log already holds. */
  readonly thrown?: readonly LoggedRoll[];
  readonly trace?: Tracer | undefined;
  readonly saved?: boolean;
}

/** Runs the rules on a whole log, with its real dice. Both play and `verify` go through it. */
export class Runner {
  readonly #cancelled = new CancelledCommands();
  #supply: Supply;

  constructor(
    private readonly live: Live<unknown>,
    readonly standInSeed: string | undefined,
  ) {
    const { log } = live;
    this.#supply = this.#dice();
    for (const n of live.inForce()) this.#count(n, 1);
    for (let n = 1; n <= log.length; n++) {
      if (log.isCommand(n) && this.#cancelled.isEmpty) continue;
      const entry = live.entry(n);
      this.#cancelled.add(entry, entry.kind === 'cancel' ? openCommandAt(live, n - 1) : undefined);
    }
  }

  /** The last try of the same order, if it waits or was cancelled. */
  lastTry(dispatch: Dispatch): OpenCommand | undefined {
    return this.#cancelled.lastTry(dispatch, this.live.open);
  }

  /** Resolves an order as far as it will go, and keeps nothing of it. */
  attempt(dispatch: Dispatch, { answer, thrown = [], trace, saved }: Run): Transaction {
    const { live } = this;
    const { side, table, rolls, choices, ask = [] } = dispatch;
    const supply = table && side === undefined ? { ...this.#supply, table } : this.#supply;
    const lastTry = this.lastTry(dispatch);
    const earlier = overlaid(thrown, lastTry ? rollsThrown(lastTry) : []);
    const roller = new DiceRoller(repeating(supply, earlier), rolls, side);
    const asked = [...(live.terms.ask ?? []), ...ask];
    const chooser = choices || asked.length ? new Chooser(choices, asked, side) : undefined;
    const answers =
      answer === undefined
        ? undefined
        : live.open?.answered.flatMap((each) => each.answer?.value ?? []).concat(answer);
    const start = live.start({ roller, tally: live.tally.copy(), chooser, answers, trace, saved });
    const made = live.resolver.resolveOrder(dispatch, start);
    if (side === undefined || !isStoppedByRules(made.halt)) return made;
    return this.#cameToNothing(dispatch.order, side);
  }

  /** Logs an entry. `made` is the run that it tells of, if it tells of one. */
  keep<Kept extends Entry>(entry: Kept, made?: Transaction): Kept {
    const { live } = this;
    const done = entry.kind === 'command' ? made?.start : undefined;
    return live.together(() => {
      const waited = live.open;
      live.record(entry, done && (Object.freeze(done.slices) as Slices));
      this.#cancelled.add(entry, waited);
      if (done) live.tally = done.tally;
      if (entry.kind === 'amendment') this.#supply = this.#dice();
      if (entry.kind === 'undo') this.#count(entry.command, -1);
      if (entry.kind === 'redo') this.#count(entry.command, 1);
      return entry;
    });
  }

  /** An order that its sender's view allowed is never refused, since the reason may be a secret. */
  #cameToNothing(order: string, side: string): Transaction {
    const { live } = this;
    const made = new Transaction(order, live.start({ tally: live.tally.copy() }));
    const [n, by] = [made.start.lastEvent + 1, ownerOfOrder(live, order)];
    made.events.push({ n, type: CameToNothing.id, by, causes: [], data: {}, secretTo: side });
    made.secretTo = side;
    return made;
  }

  #dice(): Supply {
    const seed = this.standInSeed;
    return seed === undefined ? supplyOf(this.live.terms.dice) : { source: seededDice(seed) };
  }

  /** Counts the rolls of command n as in force, or as no longer so. */
  #count(n: number, sign: 1 | -1): void {
    const entry = this.live.log.entry(n);
    if (entry.kind !== 'command') return;
    for (const { by, purpose } of entry.rolls) this.live.tally.slot(by, purpose).value += sign;
  }
}

/** Whether the rules stopped an order, as against a fault, a question or a mistake in its totals. */
function isStoppedByRules(halt: Halt | undefined): boolean {
  if (halt?.status !== 'invalid') return halt?.status === 'refused' || halt?.status === 'moot';
  return halt.problems.every(({ path: [first] }) => first !== 'rolls' && first !== 'answer');
}
