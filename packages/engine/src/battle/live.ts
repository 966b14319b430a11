import type { Entry, Log, LoggedEvent } from 'enfilade/event-log';
import type { Fold, Slices } from 'enfilade/reducer';
import { Observable } from 'rxjs';
import { DiceRoller } from '../dice/roller.ts';
import { middlingDice } from '../dice/sources.ts';
import { Tally } from '../dice/tally.ts';
import type { Frozen } from '../plugin/frozen.ts';
import type { Call } from '../plugin/output.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { Happening } from '../plugin/topics.ts';
import type { EventOf, OrderInput, OrderName } from '../plugin/vocabulary.ts';
import { openAfter, openCommandAt, type OpenCommand } from '../questions/open-command.ts';
import type { Failure } from '../resolve/failure.ts';
import { parseOrder } from '../resolve/parse-order.ts';
import type { Sender } from '../resolve/permission.ts';
import { Resolver } from '../resolve/resolver.ts';
import type { Start, Transaction } from '../resolve/transaction.ts';
import { Feed } from './feed.ts';
import type { Foreseen, OrderArguments } from './outcome.ts';
import { whileWaiting } from './refusal.ts';
import { Replay, type Snapshot } from './replay.ts';
import { Simulator } from './simulator.ts';

/** A log that is still growing: the referee's battle, or one side's view of it. */
export class Live<Rules = AnyRule> extends Replay<Rules> {
  /** The side that orders are sent as. Absent for the referee. */
  readonly sender: string | undefined;
  /** The player of that side that they are sent as, if any. */
  readonly playedBy: string | undefined;
  /** @internal */
  resolver: Resolver;
  /** The rolls in force. A view has no dice, and keeps none. @internal */
  tally = new Tally();
  /** The command that waits for an answer. @internal */
  open: OpenCommand | undefined;
  readonly #log: Log;
  readonly #feed = new Feed();
  #lastEvent: number;

  /** Each entry as it is logged: commands, questions and answers, undos and redos. */
  readonly entries$: Observable<Entry> = this.#feed.entries.stream;
  /** Each event, once its command is committed. Its `type` tells the compiler what its `data` is. */
  readonly events$ = this.#feed.events.stream as Observable<EventOf<Rules>>;
  /** The state now, and after each entry. */
  readonly state$: Observable<Snapshot<Rules>> = new Observable((subscriber) => {
    let shown = this.state;
    const subscription = this.#feed.states.stream.subscribe((state) => {
      if (state.position > shown.position) subscriber.next((shown = state as Snapshot<Rules>));
    });
    subscriber.next(shown);
    return subscription;
  });

  constructor(log: Log, rules: readonly AnyRule[], fold?: Fold, sender: Sender = {}) {
    super(log, rules, fold);
    this.sender = sender.side;
    this.playedBy = sender.player;
    this.#log = log;
    this.#lastEvent = this.lastEvent();
    this.resolver = new Resolver(this.rulebook, this.fold);
    this.open = openCommandAt(this, log.length);
  }

  /** The committed events of one type, or those that count as a topic, with that as their `data`. */
  on<Payload>(type: Happening<Payload>): Observable<LoggedEvent<Frozen<Payload>>> {
    return new Observable((subscriber) =>
      this.#feed.events.stream.subscribe((event) => {
        if (type.kind === 'topic') {
          for (const data of this.rulebook.readAs(type, event)) subscriber.next({ ...event, data });
        } else if (event.type === this.rulebook.taken.idOf(type)) {
          subscriber.next(event as LoggedEvent<never>);
        }
      }),
    );
  }

  /**
   * Whether an order would be accepted, and its events if every roll were average and every choice
   * the default. Nothing is logged, and nothing is learnt about the real dice.
   */
  rehearse<Name extends OrderName<Rules>>(
    order: Name,
    ...[data]: OrderArguments<OrderInput<Rules, Name>>
  ): Foreseen<readonly LoggedEvent[]> {
    return this.rehearseRaw(order, data);
  }

  /** `rehearse`, for an order that the compiler has not seen. */
  rehearseRaw(order: string, data?: unknown): Foreseen<readonly LoggedEvent[]> {
    this.catchUp();
    const sender = { side: this.sender, player: this.playedBy };
    const parsed = parseOrder(this.rulebook, order, data, sender);
    if (parsed.status !== 'parsed') return parsed;
    const tried = whileWaiting(this, sender) ?? this.resolver.resolveOrder(parsed, this.start());
    return 'status' in tried ? tried : foreseen(tried, tried.events);
  }

  /** What a step would give now, under the same terms as a rehearsal. */
  preview<Result>(call: Call<Result>): Foreseen<Result> {
    this.catchUp();
    const [transaction, result] = this.resolver.resolveStep(call, this.start(), this.sender);
    return foreseen(transaction, result as Result);
  }

  /** Plays on from here any number of times, fast and with no log. */
  simulator(): Simulator {
    this.catchUp();
    return new Simulator(new Resolver(this.rulebook, this.fold, true), {
      slices: this.state.slices,
      lastEvent: this.#lastEvent,
      tally: this.tally.copy(),
      viewer: this.log.header.view,
      player: this.playedBy,
    });
  }

  /** Takes in the entries that its source has logged but not yet announced. @internal */
  catchUp(): void {
    // Only a side's view has such a source.
  }

  /** Where a command starts from. Unless it is given dice, every roll is average. @internal */
  start({
    roller = new DiceRoller({ source: middlingDice }),
    tally = new Tally(),
    chooser,
    answers,
    trace,
    saved,
  }: Partial<Start> = {}): Start {
    const slices = { ...this.history.at(this.#log.length) };
    const [lastEvent, viewer] = [this.#lastEvent, this.log.header.view];
    return { slices, lastEvent, roller, tally, viewer, chooser, answers, trace, saved };
  }

  /** Does work that logs entries. Subscribers hear of them only once it is all done. @internal */
  together<Result>(work: () => Result): Result {
    return this.#feed.after(work);
  }

  /** Logs an entry, with the state after it if that is known. @internal */
  record(entry: Entry, slices?: Slices): void {
    this.#log.append(entry);
    if (entry.kind === 'amendment') {
      this.periods.add(entry);
      this.resolver = new Resolver(this.rulebook, this.fold);
    }
    this.history.add(entry, slices);
    this.open = openAfter(this.open, entry);
    if (entry.kind === 'command') this.#lastEvent += entry.events.length;
    if (this.#feed.observed) this.#feed.publish(entry, this.state);
  }
}

function foreseen<Result>({ halt }: Transaction, result: Result): Foreseen<Result> {
  // A rehearsal never asks, so a halt is a failure.
  return (halt as Failure | undefined) ?? { status: 'allowed', result };
}
