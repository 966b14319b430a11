import type { Asked, Option } from 'enfilade/event-log';
import { abridged } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Whom } from '../plugin/context.ts';
import { parseAnswer } from '../questions/answer.ts';
import { Blame } from './blame.ts';
import type { Halt } from './failure.ts';
import { askedOf } from './permission.ts';
import { RuleQueries } from './rule-queries.ts';
import type { Transaction } from './transaction.ts';

/** An error is slow to make, and this one tells nothing, so every command throws the same. */
const UNWIND = new Error('The command has been stopped. Let this error pass.');

/** The command that is being resolved, if one is, with the ways to ask the rules about it and to stop it. */
export class CurrentCommand {
  readonly queries: RuleQueries;
  #transaction: Transaction | undefined;

  /** A module is not at fault if it fails on a replacement's result or, if it is core, on a rule's output. */
  readonly blame: Blame = new Blame(
    (fault) => this.halt(fault),
    ({ core }) => this.transaction.replacer ?? (core ? this.transaction.sponsor : undefined),
  );

  constructor(readonly rulebook: Rulebook) {
    this.queries = new RuleQueries(rulebook, {}, true, this.blame);
  }

  get transaction(): Transaction {
    if (this.#transaction) return this.#transaction;
    throw new Error('A rule used its context after its command had ended.');
  }

  /** Does a command's work. A halt ends it early, and is left in the transaction. `finish` runs either way. */
  run(transaction: Transaction, work: () => void, finish?: () => void): void {
    if (this.#transaction) throw new Error('A rule may not send an order. Emit events instead.');
    this.#transaction = transaction;
    try {
      this.#untilHalt(work);
      if (finish) this.#untilHalt(finish);
    } finally {
      for (const subscription of transaction.subscriptions) subscription.cancel();
      this.#transaction = undefined;
    }
  }

  /** Stops the command. The first reason stands. */
  halt(halt: Halt): never {
    // A rule may quote whatever it was sent.
    this.transaction.halt ??= 'rule' in halt ? { ...halt, message: abridged(halt.message) } : halt;
    throw UNWIND;
  }

  /** The next of the answers that the command has had. If it has run out, it stops and asks. */
  answerTo(question: Pick<Asked, 'roll' | 'choice'>, whom: Whom | undefined): Option {
    const { transaction, queries } = this;
    const who = queries.untraced((view) => askedOf(view, transaction.order, whom));
    const asks = { ...who, ...question };
    const given = transaction.start.answers?.[transaction.answered++];
    if (given === undefined) return this.halt({ status: 'asks', asks });
    const answer = parseAnswer(asks, given);
    return typeof answer === 'object' ? this.halt(answer) : answer;
  }

  /** Throws again if the command has halted, since a rule may have caught the first error. */
  heed(): void {
    if (this.transaction.halt) throw UNWIND;
  }

  #untilHalt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.transaction.halt) throw error;
    }
  }
}
