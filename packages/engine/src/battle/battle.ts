import type { Dispatch, Log, Option, Recall, Reversal } from 'enfilade/event-log';
import { LogError } from 'enfilade/event-log';
import type { Fold } from 'enfilade/reducer';
import { LIMITS } from '../limits.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { OrderInput, OrderName } from '../plugin/vocabulary.ts';
import type { OpenCommand } from '../questions/open-command.ts';
import type { Failure, Invalid, Tracer } from '../resolve/failure.ts';
import { senderIn, SPECTATOR, type Sender } from '../resolve/permission.ts';
import type { Transaction } from '../resolve/transaction.ts';
import { withOptionSecrets } from '../units/option-secrets.ts';
import { SideView } from '../views/side-view.ts';
import { firstMismatch } from './mismatch.ts';
import { dispatchOf } from './dispatch.ts';
import { forkLog, type ForkOptions } from './fork.ts';
import { defined, lineFor } from './lines.ts';
import { Live } from './live.ts';
import { asksTooMuch, checkAnswer, failureFor, objectionTo } from './objections.ts';
import { TOO_MANY_QUESTIONS } from './objections.ts';
import { refusal } from './refusal.ts';
import { outcomeNow } from './outcome-at.ts';
import type { AnswerOptions, OrderArguments, Outcome, SendOptions } from './outcome.ts';
import { assertPlayable, assertRulesAtHand } from './playable.ts';
import { Runner } from './runner.ts';

/** What goes with an answer that the referee gives, or passes on for a side. */
export interface RefereeAnswerOptions extends AnswerOptions {
  readonly side?: string | undefined;
  readonly trace?: Tracer | undefined;
  /** Logs that the referee answers because time has run out for whoever was asked. */
  readonly late?: true | undefined;
}

/** A battle in play, as its referee has it. Start one with `createBattle` or `loadBattle`. */
export class Battle<Rules = AnyRule> extends Live<Rules> {
  /** @internal */
  readonly runner: Runner;
  readonly #rules: readonly AnyRule[];
  readonly #seats = new Map<string, SideView<Rules>>();

  /** Use `createBattle` or `loadBattle`. */
  constructor(log: Log, rules: readonly AnyRule[], standInSeed?: string, fold?: Fold) {
    super(log, rules, fold);
    (standInSeed === undefined ? assertPlayable : assertRulesAtHand)(log, this.periods);
    this.#rules = rules;
    this.runner = new Runner(this, standInSeed);
    // A log that cannot be folded fails here, and not at the first order.
    this.history.at(log.length);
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
    return this.#answer(value, options, (options.side ?? options.player) === undefined);
  }

  /** Cancels the command that waits, and logs that. Gives nothing if none does. */
  cancel(): Recall | undefined {
    return this.open && this.#recall('cancel');
  }

  /** Takes back the last answer to the command that waits. Gives nothing if it has had none. */
  takeBack(): Recall | undefined {
    return this.open?.answered.length ? this.#recall('take-back') : undefined;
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
    return new Battle(forkLog(this.log, this.#rules, options), rules, this.runner.standInSeed);
  }

  /** The battle as one side may see it and play it. It keeps up with this one. */
  side(side: string): SideView<Rules> {
    return this.#seat(side);
  }

  /** The same view as that player's side has, whose orders and answers are that player's. */
  player(player: string): SideView<Rules> {
    const sender = this.#senderOf({ player });
    if ('status' in sender) throw new LogError(sender.problems[0]?.message ?? '');
    return this.#seat(sender.side ?? '', player);
  }

  /** What is public to every side. It keeps up with this battle, and sends nothing. */
  spectator(): Live<Rules> {
    return this.#seat(SPECTATOR);
  }

  /** The battle as a sender sees it now. One that goes on from a view hides nothing more. @internal */
  seenBy(side: string | undefined): Live<Rules> {
    const view = side === undefined || this.log.header.view !== undefined ? this : this.side(side);
    view.catchUp();
    return view;
  }

  #seat(side: string, player?: string): SideView<Rules> {
    const key = JSON.stringify([side, player]);
    const view =
      this.#seats.get(key) ??
      new SideView<Rules>(this, this.#rules, { side, player }, (order, data, options) =>
        this.#send(order, data, options, false),
      );
    this.#seats.set(key, view);
    return view;
  }

  #senderOf({ side, player }: Sender): Sender | Invalid {
    return player === undefined ? { side } : senderIn(this.state, player, side);
  }

  /** `seesAll` is for a caller who may be told of answers that the real dice left unused. */
  #send(order: string, data: unknown, options: SendOptions, seesAll: boolean): Outcome {
    const sender = this.#senderOf(options);
    if ('status' in sender) return sender;
    const sent = dispatchOf(this.rulebook, order, data, { ...options, ...sender });
    if ('status' in sent) return sent;
    const { trace, key } = options;
    const { side } = sent;
    // An order that is sent again keeps what came with its last try.
    const earlier = this.runner.lastTry(sent);
    const before = earlier?.dispatch;
    const isOwn = before && before.side === side && before.player === sent.player;
    const dispatch = isOwn ? { ...before, ...sent } : sent;
    const same = dispatch !== sent && (side !== undefined || !firstMismatch(before, dispatch));
    if (same && before === this.open?.dispatch) return this.#pending(trace);

    const objection = side !== undefined && objectionTo(this.seenBy(side), dispatch, trace);
    if (objection) return objection;
    const made = this.runner.attempt(dispatch, { trace });
    if (made.halt?.status === 'asks' && asksTooMuch(this.seenBy(side), dispatch)) {
      return refusal(this, TOO_MANY_QUESTIONS);
    }
    return (
      this.#failureOf(made, seesAll) ??
      this.together(() => {
        this.cancel();
        this.#bringUpToDate();
        return this.#answerAsBefore(this.#commit(dispatch, made, key), earlier);
      })
    );
  }

  #answer(given: unknown, options: RefereeAnswerOptions, seesAll: boolean): Outcome {
    const { key, trace } = options;
    const late = seesAll ? options.late : undefined;
    const sender = this.#senderOf(options);
    if ('status' in sender) return sender;
    const checked = checkAnswer(this, given, sender);
    if ('status' in checked) return checked;
    const { value, open } = checked;
    const made = this.runner.attempt(open.dispatch, { answer: value, trace });
    // A saved command that is already past the limit may go on to its end.
    if (made.halt?.status === 'asks' && open.answered.length + 1 === LIMITS.questionsInCommand) {
      return refusal(this, TOO_MANY_QUESTIONS);
    }
    return (
      this.#failureOf(made, seesAll && open.dispatch.side === undefined) ??
      this.together(() => {
        this.#bringUpToDate();
        this.runner.keep(
          defined({ kind: 'answer', n: this.log.length + 1, value, ...sender, late, key }),
        );
        return this.#commit(open.dispatch, made, undefined);
      })
    );
  }

  /** Gives again the answers of a cancelled try, for as long as the questions are the same. */
  #answerAsBefore(first: Outcome, earlier: OpenCommand | undefined): Outcome {
    let outcome = first;
    for (const { question, answer } of earlier?.answered ?? []) {
      if (!answer || firstMismatch(question.asks, this.open?.question.asks)) break;
      const next = this.#answer(answer.value, { side: answer.side, player: answer.player }, false);
      if ('events' in next) outcome = next;
      else break;
    }
    return outcome;
  }

  #failureOf({ halt, start }: Transaction, seesAll: boolean): Failure | undefined {
    if (halt && halt.status !== 'asks') return halt;
    return seesAll ? failureFor(this, start.chooser?.unused(!halt)) : undefined;
  }

  #commit(dispatch: Dispatch, made: Transaction, key: string | undefined): Outcome {
    const line = this.runner.keep(
      lineFor(this.log.length + 1, dispatch, made, this.open, key),
      made,
    );
    if (line.kind === 'question') return this.#pending(made.start.trace);
    return { status: 'done', command: line, events: line.events };
  }

  #pending(trace: Tracer | undefined): Outcome {
    return outcomeNow(this, (value) => this.answer(value, { trace }));
  }

  /** Before an old log gains a line, it records the format and the modules that write it. */
  #bringUpToDate(): void {
    const { outdated, termsToday } = this.periods.last;
    if (!outdated) return;
    // A migration may have moved the options that name unseen units.
    this.runner.keep(
      this.periods.amendment(withOptionSecrets(termsToday, this.rulebook, this.state)),
    );
  }

  #recall(kind: Recall['kind']): Recall {
    return this.runner.keep({ kind, n: this.log.length + 1 });
  }

  #reverse(kind: Reversal['kind'], command: number | undefined): Reversal | undefined {
    if (command === undefined) return undefined;
    return this.together(() => {
      this.cancel();
      return this.runner.keep({ kind, n: this.log.length + 1, command });
    });
  }
}
