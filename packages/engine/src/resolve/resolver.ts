import type { SentOrder } from 'enfilade/event-log';
import { among, type Fold } from 'enfilade/reducer';
import type { Rulebook } from '../load/rulebook.ts';
import { AfterOrder, BeforeOrder } from '../plugin/built-in.ts';
import type { Call } from '../plugin/output.ts';
import { withoutHiddenUnits } from '../units/concealment.ts';
import { marksUnits } from '../units/declarations.ts';
import { unmarked, withoutMarks } from '../units/marks.ts';
import { Naming } from '../units/naming.ts';
import { Cascade } from './cascade.ts';
import { CurrentCommand } from './current.ts';
import type { Speaker } from './derived.ts';
import { invalid } from './failure.ts';
import { forbidden, speakerOf, unitsOf } from './permission.ts';
import { EventRecorder } from './recorder.ts';
import { NOBODY } from './rule-queries.ts';
import { forbidOvertEvents, settleSecrecy } from './secrecy.ts';
import { Transaction, type Start } from './transaction.ts';

/** Takes a command from its start to its close: the permission, the vetoes, the handler and the secrecy. */
export class Resolver {
  readonly #current: CurrentCommand;
  readonly #cascade: Cascade;

  /** `trusting` skips the checks and copies that only a log needs, and changes state in place. */
  constructor(
    readonly rulebook: Rulebook,
    readonly fold: Fold,
    private readonly trusting = false,
  ) {
    this.#current = new CurrentCommand(rulebook);
    this.#cascade = new Cascade(this.#current, new EventRecorder(fold, this.#current, trusting));
  }

  /** Resolves a parsed order. If the transaction has a `halt`, nothing of it may be kept. */
  resolveOrder(sent: SentOrder, start: Start): Transaction {
    const { order, data, side, player } = sent;
    const { queries } = this.#current;
    const { index } = this.rulebook;
    const transaction = new Transaction(order, start, !this.trusting, player);
    return this.#within(transaction, sent, () => {
      const refusal = forbidden(this.rulebook, queries.view, sent);
      if (refusal) this.#current.halt(refusal);
      this.#cascade.phase(index.on(BeforeOrder.id), { order, data, side, player });
      const { vet, handle } = index.on(order);
      const objection = queries.objection(vet, order, data);
      if (objection) {
        this.#current.halt({ status: 'refused', rule: objection.rule, message: objection.reason });
      }
      for (const hook of handle) this.#cascade.handle(hook, order, data);
      queries.untraced(() => settleSecrecy(this.#current, sent));
      transaction.carriedOut = true;
      this.#speakFor(NOBODY);
      const { sealedTo, secretTo } = transaction;
      this.#cascade.phase(index.on(AfterOrder.id), {
        order,
        data,
        side,
        player,
        sealedTo,
        secretTo,
      });
    });
  }

  /** Runs one step as if it were an order of this side's. */
  resolveStep<Result>(
    call: Call<Result>,
    start: Start,
    side?: string,
  ): [Transaction, Result | undefined] {
    let result: Result | undefined;
    const transaction = new Transaction(call.step, start, !this.trusting);
    this.#within(transaction, { side }, () => {
      const hook = this.rulebook.index.on(call.step).provider;
      if (!hook) throw new Error(`No loaded module provides the step "${call.step}".`);
      result = this.#cascade.call(hook.module, call) as Result;
    });
    return [transaction, this.trusting ? result : withoutMarks(result)];
  }

  #within(transaction: Transaction, sent: Partial<SentOrder>, work: () => void): Transaction {
    const { slices, trace, roller, derived } = transaction.start;
    const { queries } = this.#current;
    const resolve = (): void => {
      queries.slices = slices;
      queries.trace = trace;
      queries.derived = derived;
      const ordered = sent.order === undefined ? undefined : unitsOf(this.rulebook, sent);
      this.#speakFor({ sender: sent.side, player: sent.player, ordered });
      work();
      this.#cascade.reactions.closeStreams();
      const spare = roller.leftOver();
      if (spare) transaction.halt ??= invalid(spare);
    };
    const named = this.rulebook.taken.around(resolve);
    const inPlace = this.trusting && !transaction.start.borrowed;
    const finish = this.trusting ? undefined : () => this.#close(sent);
    among(inPlace ? 'plain' : undefined, () => this.#current.run(transaction, named, finish));
    const { halt } = transaction;
    // A simulation shows no names, and a fault may quote a reason.
    if (halt && 'rule' in halt) transaction.halt = { ...halt, message: unmarked(halt.message) };
    return transaction;
  }

  #speakFor(speaker: Speaker): void {
    const { queries, transaction } = this.#current;
    queries.speakFor(speaker, transaction.start.viewer);
    this.#cascade.speakAs(queries.view);
  }

  /** Settles what only people need: the words of a refusal, who may see the command, and who is asked. */
  #close(sent: Partial<SentOrder>): void {
    const { transaction, queries } = this.#current;
    const { halt } = transaction;
    const { view } = queries;
    queries.trace = undefined;
    if (halt?.status === 'refused' || halt?.status === 'moot') {
      const message = new Naming(view).inProse(halt.message, marksUnits(this.rulebook, halt.rule));
      transaction.halt = { ...halt, message };
    }
    if (halt && halt.status !== 'asks') return;
    if (halt) {
      const side = halt.asks.side ?? speakerOf(this.rulebook, view, sent);
      const asks = side === undefined ? halt.asks : { side, ...halt.asks };
      transaction.halt = { ...halt, asks: withoutHiddenUnits(this.rulebook, view, asks) };
    }
    transaction.close();
    if (!transaction.carriedOut) settleSecrecy(this.#current, sent);
    if (!halt && transaction.sealedTo !== undefined) forbidOvertEvents(this.#current);
  }
}
