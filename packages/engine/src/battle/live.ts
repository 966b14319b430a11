import type { Entry, Log, LoggedEvent } from 'enfilade/event-log';
import type { Fold, Slices } from 'enfilade/reducer';
import { Observable } from 'rxjs';
import { Cup } from '../dice/cup.ts';
import { middlingDice } from '../dice/sources.ts';
import { Tally } from '../dice/tally.ts';
import type { EventType } from '../plugin/events.ts';
import type { Frozen } from '../plugin/frozen.ts';
import type { Call } from '../plugin/output.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { OrderInput, OrderName } from '../plugin/vocabulary.ts';
import type { Failure } from '../resolve/failure.ts';
import type { Tracer } from '../resolve/inquiry.ts';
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
  /** Each event, once its command is committed. */
  readonly events$: Observable<LoggedEvent> = this.#feed.events.asObservable();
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

  /** The committed events of one type. */
  on<Payload>(type: EventType<Payload>): Observable<LoggedEvent<Frozen<Payload>>> {
    return this.#feed.ofType(type.id).asObservable() as Observable<LoggedEvent<Frozen<Payload>>>;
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

  protected start(cup: Cup, tally: Tally, trace?: Tracer): Start {
    const slices = { ...this.history.at(this.#log.length) };
    return { slices, lastEvent: this.#lastEvent, cup, tally, trace };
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
    return this.start(new Cup({ source: middlingDice }), new Tally());
  }
}

function foreseen<Result>({ halt }: Transaction, result: Result): Foreseen<Result> {
  // Middling dice never ask the table, so a halt is a failure.
  return (halt as Failure | undefined) ?? { status: 'allowed', result };
}
