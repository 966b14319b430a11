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
import type { Failure, Tracer } from '../resolve/failure.ts';
import type { ParsedOrder } from '../resolve/parse-order.ts';
import { Resolver } from '../resolve/resolver.ts';
import type { Start, Transaction } from '../resolve/transaction.ts';
import { Feed } from './feed.ts';
import type { Foreseen, OrderArguments } from './outcome.ts';
import { Replay, type Snapshot } from './replay.ts';

/** A log that is still growing: the referee's battle, or one side's view of it. */
export abstract class Live<Rules = AnyRule> extends Replay {
  protected resolver: Resolver;
  readonly #log: Log;
  readonly #feed = new Feed();
  #lastEvent: number;

  /** Each entry as it is logged: commands, undos and redos. */
  readonly entries$: Observable<Entry> = this.#feed.entries.asObservable();
  /** Each event, once its command is committed. Its `type` tells the compiler what its `data` is. */
  readonly events$ = this.#feed.events.asObservable() as Observable<EventOf<Rules>>;
  /** The state now, and after each entry. */
  readonly state$: Observable<Snapshot> = new Observable((subscriber) => {
    let shown = this.state;
    const subscription = this.#feed.states.subscribe((state) => {
      if (state.position > shown.position) subscriber.next((shown = state));
    });
    subscriber.next(shown);
    return subscription;
  });

  protected constructor(log: Log, rules: readonly AnyRule[], fold?: Fold) {
    super(log, rules, fold);
    this.#log = log;
    this.#lastEvent = this.lastEvent();
    this.resolver = new Resolver(this.rulebook, this.fold);
  }

  /** The committed events of one type, or those that count as a topic, with that as their `data`. */
  on<Payload>(type: Happening<Payload>): Observable<LoggedEvent<Frozen<Payload>>> {
    return new Observable((subscriber) =>
      this.#feed.events.subscribe((event) => {
        if (type.kind === 'topic') {
          for (const data of this.rulebook.readAs(type, event)) subscriber.next({ ...event, data });
        } else if (type.is(event)) subscriber.next(event);
      }),
    );
  }

  /**
   * Whether an order would be accepted, and its events if every roll were average.
   * Nothing is logged, and nothing is learnt about the real dice.
   */
  rehearse<Name extends OrderName<Rules>>(
    order: Name,
    ...[data]: OrderArguments<OrderInput<Rules, Name>>
  ): Foreseen<readonly LoggedEvent[]> {
    return this.rehearseRaw(order, data);
  }

  /** `rehearse`, for an order that the compiler has not seen. */
  rehearseRaw(order: string, data?: unknown): Foreseen<readonly LoggedEvent[]> {
    const parsed = this.admit(order, data);
    if (parsed.status !== 'parsed') return parsed;
    const transaction = this.resolver.resolveOrder(parsed, this.#scratch());
    return foreseen(transaction, transaction.events);
  }

  /** What a step would give now, under the same terms as a rehearsal. */
  preview<Result>(call: Call<Result>): Foreseen<Result> {
    const [transaction, result] = this.resolver.resolveStep(call, this.#scratch());
    return foreseen(transaction, result as Result);
  }

  /** Parses an order, if this sender may give it. */
  protected abstract admit(order: string, data: unknown): ParsedOrder | Failure;

  protected start(roller: DiceRoller, tally: Tally, trace?: Tracer): Start {
    const slices = { ...this.history.at(this.#log.length) };
    return { slices, lastEvent: this.#lastEvent, roller, tally, trace };
  }

  /** Logs an entry, with the state after it if known. `logged` runs before subscribers hear. */
  protected record(entry: Entry, slices?: Slices, logged?: () => void): void {
    this.#log.append(entry);
    logged?.();
    if (entry.kind === 'amendment') {
      this.periods.add(entry);
      this.resolver = new Resolver(this.rulebook, this.fold);
    }
    this.history.add(entry, slices);
    if (entry.kind === 'command') this.#lastEvent += entry.events.length;
    if (this.#feed.observed) this.#feed.publish(entry, this.state);
  }

  #scratch(): Start {
    return this.start(new DiceRoller({ source: middlingDice }), new Tally());
  }
}

function foreseen<Result>({ halt }: Transaction, result: Result): Foreseen<Result> {
  // Middling dice never ask the table, so a halt is a failure.
  return (halt as Failure | undefined) ?? { status: 'allowed', result };
}
