import type { Amendment, Dispatch, Log, Option, Recall, Reversal } from 'enfilade/event-log';
import { freshSeed } from '../dice/secret.ts';
import { LIMITS } from '../limits.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { OrderInput, OrderName } from '../plugin/vocabulary.ts';
import type { EarlierTry } from '../questions/cancelled.ts';
import { misfitFailure, refusal } from '../questions/replies.ts';
import { rollsToAsk, TOO_MANY_QUESTIONS } from '../questions/too-many.ts';
import type { Failure, Tracer } from '../resolve/failure.ts';
import type { Transaction } from '../resolve/transaction.ts';
import { withOptionSecrets } from '../units/option-secrets.ts';
import { SideView } from '../views/side-view.ts';
import { firstMismatch } from './mismatch.ts';
import { dispatchOf } from './dispatch.ts';
import { forkLog, type ForkOptions } from './fork.ts';
import { defined, lineFor } from './lines.ts';
import type { AnswerOptions, OrderArguments, Outcome, SendOptions } from './outcome.ts';
import { RunnableBattle, type RunnableOptions } from './runnable-battle.ts';
import { diceRecord } from './terms.ts';

/** What goes with an answer that the referee gives, or passes on for a side. */
export interface RefereeAnswerOptions extends AnswerOptions {
  readonly side?: string | undefined;
  readonly trace?: Tracer | undefined;
}

/** A battle in play, as its referee has it. Start one with `createBattle` or `loadBattle`. */
export class Battle<Rules = AnyRule> extends RunnableBattle<Rules> {
  readonly #rules: readonly AnyRule[];
  readonly #sides = new Map<string, SideView<Rules>>();

  constructor(log: Log, rules: readonly AnyRule[], options?: RunnableOptions) {
    super(log, rules, options);
    this.#rules = rules;
  }

  /** Sends an order. It is carried out whole, waits for an answer, or leaves no trace. */
  send<Name extends OrderName<Rules>>(
    order: Name,
    ...[data, options]: OrderArguments<OrderInput<Rules, Name>, [options?: SendOptions]>
  ): Outcome {
    return this.sendRaw(order, data, options);
  }

  /** `send`, for an order that the compiler has not seen, such as one from a file or a chat. */
  sendRaw(order: string, data?: unknown, options: SendOptions = {}): Outcome {
    return this.#send(order, data, options, true);
  }

  /** Answers the question that waits, with a total or an option. The referee may answer any. */
  answer(value: Option, options: RefereeAnswerOptions = {}): Outcome {
    return this.#answer(value, options, options.side === undefined);
  }

  /** Cancels the command that waits, and logs that. Gives nothing if none does. */
  cancel(): Recall | undefined {
    return this.open && this.#recall('cancel');
  }

  /** Takes back the last answer to the command that waits. Gives nothing if it has had none. */
  takeBack(): Recall | undefined {
    return this.open?.answers.length ? this.#recall('take-back') : undefined;
  }

  /** Takes back the latest command in force, and logs that. Gives nothing if there is none. */
  undo(): Reversal | undefined {
    return this.#reverse('undo', this.history.undoable);
  }

  /**
   * Just after an undo, logs a fresh seed, so that the rolls that were seen do not come again.
   * Nothing can then be redone. Gives nothing at any other time, or if the dice have no seed.
   */
  reseed(): Amendment | undefined {
    const { length } = this.log;
    const { rules, dice: old, ask } = this.terms;
    if (!length || old.seed === undefined) return undefined;
    if (this.log.isCommand(length) || this.log.entry(length).kind !== 'undo') return undefined;
    const terms = { rules, dice: diceRecord({ seed: freshSeed() }, old), ...(ask && { ask }) };
    return this.together(() =>
      this.keep({ kind: 'amendment', n: length + 1, reseeds: true, ...terms }),
    );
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
    const { standInSeed } = this;
    return new Battle(forkLog(this.log, this.#rules, options), rules, { standInSeed });
  }

  /** The battle as one side may see it and play it. It keeps up with this one. */
  side(side: string): SideView<Rules> {
    const view =
      this.#sides.get(side) ??
      new SideView<Rules>(this, this.#rules, this.fold, side, {
        send: (order, data, options) => this.#send(order, data, { ...options, side }, false),
        answer: (value, options) => this.#answer(value, { ...options, side }, false),
      });
    this.#sides.set(side, view);
    return view;
  }

  /** Why a side may not send this. It is judged by what that side can see, and by nothing else. */
  protected objectionTo(dispatch: Dispatch, trace?: Tracer): Failure | undefined {
    const { side } = dispatch;
    if (side === undefined) return undefined;
    return this.chosenRolls(dispatch) ?? Battle.judge(this.#seenBy(side), dispatch, trace);
  }

  /** A battle that goes on from a view has nothing more to hide. */
  #seenBy(side: string | undefined): Battle<Rules> | SideView<Rules> {
    return side === undefined || this.log.header.view !== undefined ? this : this.side(side);
  }

  /** Whether its sender can foresee too many questions, so that none need be answered in vain. */
  #asksTooMuch(dispatch: Dispatch): boolean {
    const { side, rolls } = dispatch;
    const table = (side === undefined ? dispatch.table : undefined) ?? this.terms.dice.table;
    const foreseen = table ? Battle.rollsFor(this.#seenBy(side), dispatch) : [];
    return rollsToAsk(foreseen, table, rolls) > LIMITS.questionsInCommand;
  }

  /** `candid` is for a caller who sees the whole battle, and so may be told what its dice led to. */
  #send(order: string, data: unknown, options: SendOptions, candid: boolean): Outcome {
    const sent = dispatchOf(this.rulebook, order, data, options);
    if ('status' in sent) return sent;
    const { trace, key } = options;
    const earlier = this.lastTry(sent);
    const before = earlier?.command.dispatch;
    const dispatch = before && before.side === sent.side ? { ...before, ...sent } : sent;
    const same = dispatch !== sent && (sent.side !== undefined || !firstMismatch(before, dispatch));
    if (same && earlier?.command === this.open) return this.#outcome(trace);

    const objection = this.objectionTo(dispatch, trace);
    if (objection) return objection;
    const made = this.attempt(dispatch, { trace });
    if (made.halt?.status === 'asks' && this.#asksTooMuch(dispatch)) {
      return refusal(this.rulebook, TOO_MANY_QUESTIONS);
    }
    return (
      this.#failureOf(made, candid) ??
      this.together(() => {
        this.cancel();
        this.#bringUpToDate();
        return this.#resume(this.#commit(dispatch, made, key), earlier);
      })
    );
  }

  #answer(given: unknown, { side, key, trace }: RefereeAnswerOptions, candid: boolean): Outcome {
    const admitted = this.admitAnswer(given, side);
    if ('status' in admitted) return admitted;
    const { value, open } = admitted;
    const made = this.attempt(open.dispatch, { answers: [...open.answers, value], trace });
    // A saved command that is already past the limit may go on to its end.
    if (made.halt?.status === 'asks' && open.exchanges.length === LIMITS.questionsInCommand) {
      return refusal(this.rulebook, TOO_MANY_QUESTIONS);
    }
    const own = open.dispatch.side === undefined;
    return (
      this.#failureOf(made, candid && own) ??
      this.together(() => {
        this.#bringUpToDate();
        this.keep(defined({ kind: 'answer', n: this.log.length + 1, value, side, key }));
        return this.#commit(open.dispatch, made, undefined);
      })
    );
  }

  /** Gives again the answers of a cancelled try, for as long as the questions are the same. */
  #resume(first: Outcome, earlier: EarlierTry | undefined): Outcome {
    let outcome = first;
    for (const { question, answer } of earlier?.command.exchanges.slice(0, -1) ?? []) {
      if (!answer || firstMismatch(question.asks, this.open?.question.asks)) break;
      const next = this.#answer(answer.value, { side: answer.side }, false);
      if ('events' in next) outcome = next;
      else break;
    }
    return outcome;
  }

  #failureOf({ halt, start }: Transaction, candid: boolean): Failure | undefined {
    if (halt && halt.status !== 'asks') return halt;
    return candid ? misfitFailure(start.chooser?.misfits(!halt), this.rulebook) : undefined;
  }

  #commit(dispatch: Dispatch, made: Transaction, key: string | undefined): Outcome {
    const line = this.keep(lineFor(this.log.length + 1, dispatch, made, this.open, key), made);
    if (line.kind === 'question') return this.#outcome(made.start.trace);
    return { status: 'done', command: line, events: line.events };
  }

  #outcome(trace: Tracer | undefined): Outcome {
    return this.pending((value) => this.answer(value, { trace }));
  }

  /** An old log says which format and which modules write what follows. */
  #bringUpToDate(): void {
    const { outdated, termsToday } = this.periods.last;
    if (!outdated) return;
    // A migration may have moved the options that name unseen units.
    this.keep(this.periods.amendment(withOptionSecrets(termsToday, this.rulebook, this.state)));
  }

  #recall(kind: Recall['kind']): Recall {
    return this.together(() => this.keep({ kind, n: this.log.length + 1 }));
  }

  #reverse(kind: Reversal['kind'], command: number | undefined): Reversal | undefined {
    if (command === undefined) return undefined;
    return this.together(() => {
      this.cancel();
      return this.keep({ kind, n: this.log.length + 1, command });
    });
  }
}
