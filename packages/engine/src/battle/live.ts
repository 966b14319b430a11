import type { Dispatch, Entry, Log, LoggedEvent, LoggedRoll, Option } from 'enfilade/event-log';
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
import { fitted } from '../questions/fitted.ts';
import { misfitFailure, pendingOf, refusal, whoIs } from '../questions/replies.ts';
import { Chooser } from '../questions/chooser.ts';
import { waitingAfter, type OpenCommand } from '../questions/open-command.ts';
import type { Failure, Tracer } from '../resolve/failure.ts';
import { parseOrder } from '../resolve/parse-order.ts';
import { Resolver } from '../resolve/resolver.ts';
import type { Start, Transaction } from '../resolve/transaction.ts';
import { Feed } from './feed.ts';
import type { Foreseen, OrderArguments, Outcome } from './outcome.ts';
import { Replay, type Snapshot } from './replay.ts';
import { Simulator } from './simulator.ts';

type Extras = Pick<Start, 'chooser' | 'answers' | 'trace' | 'saved'>;

/** A log that is still growing: the referee's battle, or one side's view of it. */
export abstract class Live<Rules = AnyRule> extends Replay {
  /** The side that orders are sent as. Absent for the referee. */
  readonly sender: string | undefined;
  protected resolver: Resolver;
  /** The rolls in force. A view has no dice, and keeps none. */
  protected tally = new Tally();
  /** The command that waits for an answer. */
  protected open: OpenCommand | undefined;
  readonly #log: Log;
  readonly #feed = new Feed();
  #lastEvent: number;

  /** Each entry as it is logged: commands, questions and answers, undos and redos. */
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

  protected constructor(log: Log, rules: readonly AnyRule[], fold?: Fold, sender?: string) {
    super(log, rules, fold);
    this.sender = sender;
    this.#log = log;
    this.#lastEvent = this.lastEvent();
    this.resolver = new Resolver(this.rulebook, this.fold);
    this.open = this.openCommand(log.length);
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
    const parsed = parseOrder(this.rulebook, order, data, this.sender);
    if (parsed.status !== 'parsed') return parsed;
    const tried = this.#busy(this.sender) ?? this.resolver.resolveOrder(parsed, this.#scratch());
    return 'status' in tried ? tried : foreseen(tried, tried.events);
  }

  /** What a step would give now, under the same terms as a rehearsal. */
  preview<Result>(call: Call<Result>): Foreseen<Result> {
    this.catchUp();
    const [transaction, result] = this.resolver.resolveStep(call, this.#scratch(), this.sender);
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
    });
  }

  /** What a rehearsal in this view finds against an order, and against the answers sent with it. */
  protected static judge<Rules>(
    view: Live<Rules>,
    dispatch: Dispatch,
    trace?: Tracer,
  ): Failure | undefined {
    view.catchUp();
    const busy = view.#busy(dispatch.side);
    if (busy) return busy;
    const chooser = dispatch.choices && new Chooser(dispatch.choices, [], dispatch.side);
    const tried = view.resolver.resolveOrder(dispatch, view.#scratch({ chooser }));
    if (tried.halt && trace) view.resolver.resolveOrder(dispatch, view.#scratch({ trace }));
    // Real dice and sealed orders may yet bring the choice that an answer is meant for.
    const certain = !tried.rolls.length && !tried.unseals;
    const misfits = chooser
      ?.misfits(true)
      .filter(({ foreign }) => certain || (foreign && !tried.unseals));
    return (
      (tried.halt as Failure | undefined) ??
      misfitFailure(misfits, view.rulebook) ??
      (dispatch.rolls && !tried.unseals ? view.#usurping(dispatch) : undefined)
    );
  }

  /** The rolls that an order would make in this view, if those that it lacks were average. */
  protected static rollsFor<Rules>(view: Live<Rules>, dispatch: Dispatch): readonly LoggedRoll[] {
    const roller = new DiceRoller({ source: middlingDice }, dispatch.rolls);
    return view.resolver.resolveOrder(dispatch, view.start(roller, new Tally())).rolls;
  }

  /** Takes in what this follows from, if that has gained entries that nobody has heard of yet. */
  protected catchUp(): void {
    // Only a view follows another log.
  }

  /** An answer as the log would hold it, if this side may give it now. */
  protected admitAnswer(
    given: unknown,
    side: string | undefined,
  ): { readonly value: Option; readonly open: OpenCommand } | Failure {
    const { open, rulebook } = this;
    if (!open) return refusal(rulebook, 'No question waits for an answer. Send an order instead.');
    const { asks } = open.question;
    if (side !== undefined && side !== asks.side) {
      return refusal(rulebook, `This question is for ${whoIs(asks.side)}. Wait for its answer.`);
    }
    const value = fitted(asks, given);
    return typeof value === 'object' ? value : { value, open };
  }

  /** The command that waits, as an outcome whose `answer` is good for this question only. */
  protected pending(answer: (value: Option) => Outcome): Outcome {
    const { open } = this;
    if (!open) throw new Error('No command waits.');
    const { question } = open;
    return pendingOf(open, this.naming, (value) => {
      if (this.open?.question === question) return answer(value);
      const message = 'The battle has moved on since this was asked. Send the order again.';
      return { ...refusal(this.rulebook, message), status: 'moot' };
    });
  }

  protected start(
    roller: DiceRoller,
    tally: Tally,
    { chooser, answers, trace, saved }: Extras = {},
  ): Start {
    const slices = { ...this.history.at(this.#log.length) };
    const [lastEvent, viewer] = [this.#lastEvent, this.log.header.view];
    return { slices, lastEvent, roller, tally, viewer, chooser, answers, trace, saved };
  }

  /** Does work that logs entries. Subscribers hear of them only once it is all done. */
  protected together<Result>(work: () => Result): Result {
    return this.#feed.after(work);
  }

  /** Logs an entry, with the state after it if that is known. */
  protected record(entry: Entry, slices?: Slices): void {
    this.#log.append(entry);
    if (entry.kind === 'amendment') {
      this.periods.add(entry);
      this.resolver = new Resolver(this.rulebook, this.fold);
    }
    this.history.add(entry, slices);
    this.open = waitingAfter(this.open, entry);
    if (entry.kind === 'command') this.#lastEvent += entry.events.length;
    if (this.#feed.observed) this.#feed.publish(entry, this.state);
  }

  /** While a command waits, a side's orders are refused. */
  #busy(side: string | undefined): Failure | undefined {
    if (side === undefined || !this.open) return undefined;
    const asked = this.open.question.asks.side;
    const wayOut = asked === side ? 'Answer it first' : 'Wait for that';
    return refusal(this.rulebook, `A command waits for an answer from ${whoIs(asked)}. ${wayOut}.`);
  }

  #usurping(dispatch: Dispatch): Failure | undefined {
    const roller = new DiceRoller({ source: middlingDice }, dispatch.rolls, dispatch.side);
    this.resolver.resolveOrder(dispatch, this.start(roller, new Tally()));
    const purpose = roller.usurped();
    const message = `Only the referee may give another side's "${purpose}" rolls. Leave them out.`;
    return purpose ? refusal(this.rulebook, message) : undefined;
  }

  #scratch(extras?: Extras): Start {
    return this.start(new DiceRoller({ source: middlingDice }), new Tally(), extras);
  }
}

function foreseen<Result>({ halt }: Transaction, result: Result): Foreseen<Result> {
  // A rehearsal never asks, so a halt is a failure.
  return (halt as Failure | undefined) ?? { status: 'allowed', result };
}
