import type { Command, Log, LoggedRoll, Reversal, Terms } from 'enfilade/event-log';
import type { Fold } from 'enfilade/reducer';
import * as z from 'zod/mini';
import {
  DiceRoller,
  repeating,
  supplyOf,
  totalsFrom,
  type Rolls,
  type Supply,
} from '../dice/roller.ts';
import { seededDice } from '../dice/sources.ts';
import { Tally } from '../dice/tally.ts';
import { problemsIn } from '../load/problems.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { OrderInput, OrderName } from '../plugin/vocabulary.ts';
import { invalid, type Failure, type Refused, type RollRequest } from '../resolve/failure.ts';
import { parseOrder, type ParsedOrder } from '../resolve/parse-order.ts';
import type { Transaction } from '../resolve/transaction.ts';
import { forkLog, type ForkOptions } from './fork.ts';
import { Live } from './live.ts';
import type { NeedsRoll, OrderArguments, Outcome, SendOptions } from './outcome.ts';
import { insistOnPlayable, insistOnRules } from './playable.ts';
import { SideView } from './side-view.ts';
import { Simulator } from './simulator.ts';

const ROLLS = z.record(z.string(), z.array(z.number()));

/** All that goes with an order besides its fields. */
export interface Sending extends SendOptions {
  /** Rolls from an earlier try, whose unpredictable ones must fall as they did. */
  readonly earlier?: readonly LoggedRoll[];
}

interface Provisions {
  readonly standInSeed?: string | undefined;
  readonly fold?: Fold | undefined;
}

/** A battle in play, as its referee has it. Start one with `createBattle` or `loadBattle`. */
export class Battle<Rules = AnyRule> extends Live<Rules> {
  readonly #rules: readonly AnyRule[];
  readonly #standInSeed: string | undefined;
  #supply: Supply;
  #tally = new Tally();
  readonly #sides = new Map<string, SideView<Rules>>();

  constructor(log: Log, rules: readonly AnyRule[], { standInSeed, fold }: Provisions = {}) {
    super(log, rules, fold);
    (standInSeed === undefined ? insistOnPlayable : insistOnRules)(log, this.periods);
    this.#rules = rules;
    this.#standInSeed = standInSeed;
    this.#supply =
      standInSeed === undefined ? supplyOf(this.terms.dice) : { source: seededDice(standInSeed) };
    for (const n of this.inForce()) this.#tally.addAll(this.#rollsOf(n), 1);
    // A log that cannot be folded fails here, and not at the first order.
    this.history.at(log.length);
  }

  /** Sends an order. It is carried out whole, or leaves no trace. */
  send<Name extends OrderName<Rules>>(
    order: Name,
    ...[data, options]: OrderArguments<OrderInput<Rules, Name>, [options?: SendOptions]>
  ): Outcome {
    return this.sendRaw(order, data, options);
  }

  /** `send`, for an order that the compiler has not seen, such as one from a file or a chat. */
  sendRaw(order: string, data?: unknown, options: SendOptions = {}): Outcome {
    const { rolls, table, trace, side } = options;
    const problems = rolls === undefined ? [] : problemsIn(ROLLS, rolls, ['rolls']);
    return problems.length
      ? invalid(problems)
      : this.#send(order, data, { rolls, table, trace, side });
  }

  /** Takes back the latest command in force, and logs that. Gives nothing if there is none. */
  undo(): Reversal | undefined {
    return this.#reverse('undo', this.history.undoable);
  }

  /** Puts back the command last undone, as it happened. Gives nothing if there is none. */
  redo(): Reversal | undefined {
    return this.#reverse('redo', this.history.redoable);
  }

  get canUndo(): boolean {
    return this.history.undoable !== undefined;
  }

  get canRedo(): boolean {
    return this.history.redoable !== undefined;
  }

  /** A battle of its own that branches from this one, with more rules or other dice if asked. */
  fork<const Added extends AnyRule = never>(
    options: ForkOptions<Added> = {},
  ): Battle<Rules | Added> {
    const rules = [...this.#rules, ...(options.rules ?? [])];
    return new Battle(forkLog(this.log, this.#rules, options), rules, {
      standInSeed: this.#standInSeed,
    });
  }

  /** The battle as one side may see it and play it. It keeps up with this one. */
  side(side: string): SideView<Rules> {
    const view =
      this.#sides.get(side) ??
      new SideView<Rules>(this, this.#rules, side, (order, data) =>
        this.#send(order, data, { side }),
      );
    this.#sides.set(side, view);
    return view;
  }

  /** Plays on from here any number of times, fast and with no log. */
  simulator(): Simulator {
    return new Simulator(this.rulebook, this.fold, {
      slices: this.state.slices,
      lastEvent: this.lastEvent(),
      tally: this.#tally.copy(),
    });
  }

  protected admit(order: string, data: unknown, side?: string): ParsedOrder | Failure {
    return parseOrder(this.rulebook, order, data, side);
  }

  /** Resolves an order, and keeps nothing of it. */
  protected attempt(parsed: ParsedOrder, sending: Sending): Transaction {
    const { table, earlier } = sending;
    // A side is asked only for the dice that the log itself leaves to the table.
    const supply = table && parsed.side === undefined ? { ...this.#supply, table } : this.#supply;
    const roller = new DiceRoller(repeating(supply, earlier), sending.rolls);
    const start = this.start(roller, this.#tally.copy(), sending.trace);
    return this.resolver.resolveOrder(parsed, start);
  }

  /** Why a side may not bring these totals: it throws only what the battle leaves to the table. */
  protected chosenRolls({ order, side }: ParsedOrder, rolls: Rolls = {}): Refused | undefined {
    const { table = [] } = this.terms.dice;
    if (side === undefined || table === 'all') return undefined;
    const purpose = Object.keys(rolls).find((each) => !table.includes(each));
    if (purpose === undefined) return undefined;
    return {
      status: 'refused',
      rule: this.rulebook.orders.get(order)?.module.id ?? order,
      message: `Side ${side} may not choose its "${purpose}" rolls, which this battle does not leave to the table. Leave them out, or let the referee send the order.`,
    };
  }

  protected commit({ order, data, side }: ParsedOrder, made: Transaction): Command {
    const { sealedTo, unseals, events, rolls } = made;
    const { outdated, termsToday } = this.periods.last;
    if (outdated) this.record(this.periods.amendment(termsToday));
    const command: Command = {
      kind: 'command',
      n: this.log.length + 1,
      order,
      data,
      ...(side !== undefined && { side }),
      ...(sealedTo !== undefined && { sealedTo }),
      ...(unseals && { unseals }),
      events,
      rolls,
    };
    this.record(command, Object.freeze(made.start.slices), () => (this.#tally = made.start.tally));
    return command;
  }

  protected amend(terms: Terms): void {
    this.record(
      this.periods.amendment(terms),
      undefined,
      () => (this.#supply = supplyOf(terms.dice)),
    );
  }

  #send(order: string, data: unknown, sending: Sending): Outcome {
    const parsed = this.admit(order, data, sending.side);
    if (parsed.status !== 'parsed') return parsed;
    const chosen = this.chosenRolls(parsed, sending.rolls);
    if (chosen) return chosen;
    const transaction = this.attempt(parsed, sending);
    const { halt, events } = transaction;
    if (halt?.status === 'needs-roll') return this.#ask(halt.roll, parsed, sending, transaction);
    return halt ?? { status: 'done', command: this.commit(parsed, transaction), events };
  }

  #ask(
    roll: RollRequest,
    { order, data }: ParsedOrder,
    sending: Sending,
    { rolls: earlier, events }: Transaction,
  ): NeedsRoll {
    const { purpose } = roll;
    const asked = this.log.length;
    const sofar = totalsFrom(earlier, 'table');
    const before = Object.hasOwn(sofar, purpose) ? (sofar[purpose] ?? []) : [];
    return {
      status: 'needs-roll',
      roll,
      events,
      message: `Roll ${roll.dice} for ${roll.label}.`,
      answer: (total) => {
        if (this.log.length !== asked) {
          const message =
            'The battle has moved on since this roll was asked for. Send the order again.';
          return { status: 'moot', rule: roll.by, message };
        }
        const rolls = { ...sending.rolls, [purpose]: [...before, total] };
        return this.#send(order, data, { ...sending, rolls, earlier });
      },
    };
  }

  #reverse(kind: Reversal['kind'], command: number | undefined): Reversal | undefined {
    if (command === undefined) return undefined;
    const entry = { kind, n: this.log.length + 1, command };
    const rolls = this.#rollsOf(command);
    this.record(entry, undefined, () => this.#tally.addAll(rolls, kind === 'undo' ? -1 : 1));
    return entry;
  }

  #rollsOf(n: number): readonly LoggedRoll[] {
    const entry = this.log.entry(n);
    return entry.kind === 'command' ? entry.rolls : [];
  }
}
