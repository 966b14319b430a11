import type { Dispatch, Entry, Log, LoggedRoll, Option } from 'enfilade/event-log';
import type { Fold, Slices } from 'enfilade/reducer';
import { DiceRoller, overlaid, repeating, supplyOf, type Supply } from '../dice/roller.ts';
import { seededDice } from '../dice/sources.ts';
import { CameToNothing } from '../plugin/built-in.ts';
import type { AnyRule } from '../plugin/rule.ts';
import { CancelledCommands, type EarlierTry } from '../questions/cancelled.ts';
import { Chooser } from '../questions/chooser.ts';
import type { Failure, Halt, Tracer } from '../resolve/failure.ts';
import { Transaction } from '../resolve/transaction.ts';
import { Live } from './live.ts';
import { insistOnPlayable, insistOnRules } from './playable.ts';

/** What a battle is given, besides its log and its modules. */
export interface RunnableOptions {
  readonly standInSeed?: string | undefined;
  readonly fold?: Fold | undefined;
}

/** How to run a command, besides its dispatch. */
interface Run {
  readonly answers?: readonly Option[];
  /** Unpredictable rolls that must fall as they did, besides those that the log already holds. */
  readonly thrown?: readonly LoggedRoll[];
  readonly trace?: Tracer | undefined;
  readonly saved?: boolean;
}

/** A log with its dice and all its secrets, on which the rules can really run. */
export abstract class RunnableBattle<Rules = AnyRule> extends Live<Rules> {
  protected readonly standInSeed: string | undefined;
  readonly #cancelled = new CancelledCommands();
  #supply: Supply;

  constructor(log: Log, rules: readonly AnyRule[], { standInSeed, fold }: RunnableOptions = {}) {
    super(log, rules, fold);
    (standInSeed === undefined ? insistOnPlayable : insistOnRules)(log, this.periods);
    this.standInSeed = standInSeed;
    this.#supply = this.#dice();
    for (const n of this.inForce()) this.tally.addAll(this.#rollsOf(n), 1);
    for (let n = 1; n <= log.length; n++) {
      if (log.isCommand(n) && this.#cancelled.isEmpty) continue;
      const entry = this.entry(n);
      this.#cancelled.add(entry, entry.kind === 'cancel' ? this.openCommand(n - 1) : undefined);
    }
    // A log that cannot be folded fails here, and not at the first order.
    this.history.at(log.length);
  }

  /** The last try of the same order, if it waits or was cancelled. */
  protected lastTry(dispatch: Dispatch): EarlierTry | undefined {
    return this.#cancelled.lastTry(dispatch, this.open);
  }

  /** Why a side may not bring these totals: it throws only what the battle leaves to the table. */
  protected chosenRolls({ order, side, rolls = {} }: Dispatch): Failure | undefined {
    const { table = [] } = this.terms.dice;
    if (side === undefined || table === 'all') return undefined;
    const purpose = Object.keys(rolls).find((each) => !table.includes(each));
    if (purpose === undefined) return undefined;
    return {
      status: 'refused',
      rule: this.#ownerOf(order),
      message: `Side ${side} may not choose its "${purpose}" rolls, which this battle does not leave to the table. Leave them out, or let the referee send the order.`,
    };
  }

  /** Resolves an order as far as it will go, and keeps nothing of it. */
  protected attempt(dispatch: Dispatch, { answers, thrown = [], trace, saved }: Run): Transaction {
    const { side, table, rolls, choices, ask = [] } = dispatch;
    const supply = table && side === undefined ? { ...this.#supply, table } : this.#supply;
    const earlier = overlaid(thrown, this.lastTry(dispatch)?.thrown ?? []);
    const asked = [...(this.terms.ask ?? []), ...ask];
    const roller = new DiceRoller(repeating(supply, earlier), rolls, side);
    const chooser = choices || asked.length ? new Chooser(choices, asked, side) : undefined;
    const start = this.start(roller, this.tally.copy(), { chooser, answers, trace, saved });
    const made = this.resolver.resolveOrder(dispatch, start);
    return side !== undefined && isSpoilt(made.halt) ? this.#nothing(dispatch, side) : made;
  }

  /** Logs an entry. `made` is the run that it tells of, if it tells of one. */
  protected keep<Kept extends Entry>(entry: Kept, made?: Transaction): Kept {
    const waited = this.open;
    const done = entry.kind === 'command' ? made?.start : undefined;
    this.record(entry, done && (Object.freeze(done.slices) as Slices));
    this.#cancelled.add(entry, waited);
    if (done) this.tally = done.tally;
    if (entry.kind === 'amendment') this.#supply = this.#dice();
    if (entry.kind === 'undo' || entry.kind === 'redo') {
      this.tally.addAll(this.#rollsOf(entry.command), entry.kind === 'undo' ? -1 : 1);
    }
    return entry;
  }

  /** What the sender's own view allowed is accepted. That it failed is all that it may learn. */
  #nothing({ order }: Dispatch, side: string): Transaction {
    const start = this.start(new DiceRoller(this.#supply), this.tally.copy());
    const made = new Transaction(order, start);
    const by = this.#ownerOf(order);
    const [n, type] = [start.lastEvent + 1, CameToNothing.id];
    made.events.push({ n, type, by, causes: [], data: {}, secretTo: side });
    made.secretTo = side;
    return made;
  }

  #ownerOf(order: string): string {
    return this.rulebook.orders.get(order)?.module.id ?? order;
  }

  #dice(): Supply {
    const seed = this.standInSeed;
    return seed === undefined ? supplyOf(this.terms.dice) : { source: seededDice(seed) };
  }

  #rollsOf(n: number): readonly LoggedRoll[] {
    const entry = this.log.entry(n);
    return entry.kind === 'command' ? entry.rolls : [];
  }
}

/** Whether the rules stopped an order, as against a fault, a question or a mistake in its totals. */
function isSpoilt(halt: Halt | undefined): boolean {
  if (halt?.status !== 'invalid') return halt?.status === 'refused' || halt?.status === 'moot';
  return halt.problems.every(({ path: [first] }) => first !== 'rolls' && first !== 'answer');
}
