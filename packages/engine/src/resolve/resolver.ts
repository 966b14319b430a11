import type { SentOrder } from 'enfilade/event-log';
import type { Fold } from 'enfilade/reducer';
import { LIMITS } from '../limits.ts';
import type { BoundHook } from '../load/hook-index.ts';
import type { Module } from '../load/module.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { AfterOrder, BeforeOrder } from '../plugin/built-in.ts';
import type { Context } from '../plugin/context.ts';
import type { Call, Causes, Emission, Output, PhaseCall, Script } from '../plugin/output.ts';
import { StepCall } from '../plugin/steps.ts';
import { discreet } from '../units/concealment.ts';
import { Naming } from '../units/naming.ts';
import { sketch } from './blame.ts';
import { contextFor } from './context.ts';
import { CurrentCommand } from './current.ts';
import { invalid } from './failure.ts';
import { forbidden, speakerOf } from './permission.ts';
import { Reactions, type DueReaction } from './reactions.ts';
import { EventRecorder } from './recorder.ts';
import { RuleQueries } from './rule-queries.ts';
import { MOST_OUTPUTS, runaway } from './runaway.ts';
import { forbidOvertEvents, settleSecrecy } from './secrecy.ts';
import { Transaction, type Start } from './transaction.ts';

type Numbers = readonly number[];
type Procedure = (input: unknown, context: Context, original?: unknown) => unknown;

const NO_CAUSES: Numbers = Object.freeze([]);

/** What sort of output a value is, if it is one. */
function sortOf(
  value: unknown,
): (Emission | Call | PhaseCall | DueReaction)['kind'] | 'script' | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const { kind } = value as { kind?: unknown };
  if (kind === 'emission' || kind === 'call' || kind === 'phase-call' || kind === 'due-reaction')
    return kind;
  return (value as Record<symbol, unknown>)[Symbol.toStringTag] === 'Generator'
    ? 'script'
    : undefined;
}

const providerAmong = (hooks: readonly BoundHook[]): BoundHook | undefined =>
  hooks.length > 1 ? (hooks.find(({ fallback }) => !fallback) ?? hooks[0]) : hooks[0];

/**
 * Resolves commands, depth first. An event is logged, reduced and shown to every subscriber, and
 * only then are their replies resolved in turn. So cause comes before effect for all of them.
 */
export class Resolver {
  readonly #current = new CurrentCommand();
  readonly #contexts: Context[] = [];
  readonly #reactions = new Reactions(this.#current, (module) => this.#contextOf(module));
  readonly #queries: RuleQueries;
  readonly #recorder: EventRecorder;

  /** `trusting` skips the checks and copies that only a log needs, and changes state in place. */
  constructor(
    readonly rulebook: Rulebook,
    readonly fold: Fold,
    private readonly trusting = false,
  ) {
    this.#queries = new RuleQueries(rulebook, {}, true, this.#current.blame);
    this.#recorder = new EventRecorder(rulebook, fold, this.#current, this.#queries, trusting);
  }

  /** Resolves a parsed order. If the transaction has a `halt`, nothing of it may be kept. */
  resolveOrder(sent: SentOrder, start: Start): Transaction {
    const { order, data, side } = sent;
    const transaction = new Transaction(order, start, !this.trusting);
    return this.#within(transaction, sent, () => {
      const refusal = forbidden(this.rulebook, this.#queries.view, sent);
      if (refusal) this.#current.halt(refusal);
      this.#phase(BeforeOrder({ order, data, side }), NO_CAUSES, 0);
      const { vet, handle } = this.rulebook.hooksOn(order);
      const objection = this.#queries.objection(vet, order, data);
      if (objection) {
        this.#current.halt({ status: 'refused', rule: objection.rule, message: objection.reason });
      }
      for (const hook of handle) {
        this.#resolve(hook.module, this.#run(hook, order, data), NO_CAUSES, 0);
      }
      if (!this.trusting) this.#settleSecrecy(sent);
      transaction.carriedOut = true;
      this.#queries.view.sender = undefined;
      this.#queries.derived = undefined;
      const { sealedTo, secretTo } = transaction;
      this.#phase(AfterOrder({ order, data, side, sealedTo, secretTo }), NO_CAUSES, 0);
    });
  }

  /** Runs one step as if it were an order of this side's. */
  resolveStep<Result>(
    call: Call<Result>,
    start: Start,
    side?: string,
  ): [Transaction, Result | undefined] {
    let result: Result | undefined;
    const transaction = this.#within(new Transaction(call.step, start), { side }, () => {
      const hook = providerAmong(this.rulebook.hooksOn(call.step).provide);
      if (!hook) throw new Error(`No loaded module provides the step "${call.step}".`);
      result = this.#call(hook.module, call, NO_CAUSES, 0) as Result;
    });
    return [transaction, result];
  }

  #within(transaction: Transaction, sent: Partial<SentOrder>, work: () => void): Transaction {
    const { slices, trace, roller, viewer, derived } = transaction.start;
    const resolve = (): void => {
      this.#queries.slices = slices;
      this.#queries.derived = derived;
      this.#queries.trace = trace;
      this.#queries.view.sender = sent.side;
      this.#queries.view.viewer = viewer;
      work();
      this.#reactions.closeStreams();
      const spare = roller.leftOver();
      if (spare) transaction.halt ??= invalid(spare);
    };
    this.#current.run(transaction, resolve, this.trusting ? undefined : () => this.#close(sent));
    return transaction;
  }

  /** Settles what only people need: the words of a refusal, who may see the command, and who is asked. */
  #close(sent: Partial<SentOrder>): void {
    const { transaction } = this.#current;
    const { halt } = transaction;
    const { view } = this.#queries;
    this.#queries.trace = undefined;
    if (halt?.status === 'refused' || halt?.status === 'moot') {
      transaction.halt = { ...halt, message: new Naming(view).inProse(halt.message) };
    }
    if (halt && halt.status !== 'asks') return;
    if (halt) {
      const side = halt.asks.side ?? speakerOf(this.rulebook, view, sent);
      const asks = discreet(view, side === undefined ? halt.asks : { side, ...halt.asks });
      transaction.halt = { ...halt, asks };
    }
    transaction.close();
    if (!transaction.carriedOut) this.#settleSecrecy(sent);
    if (!halt && transaction.sealedTo !== undefined)
      forbidOvertEvents(this.#current, this.rulebook);
  }

  /** This is done for every order, so a trace leaves it out. */
  #settleSecrecy(sent: Partial<SentOrder>): void {
    const queries = this.#queries;
    const { trace } = queries;
    queries.trace = undefined;
    settleSecrecy(this.#current, this.rulebook, queries.view, sent);
    queries.trace = trace;
  }

  #contextOf(module: Module): Context {
    const { modules } = this.rulebook;
    return (this.#contexts[module.rank] ??= contextFor(
      module,
      modules,
      this.#queries.view,
      this.#current,
    ));
  }

  #run({ module, run, kind }: BoundHook, id: string, input: unknown, original?: unknown): unknown {
    // The core's housekeeping around every order would only clutter a trace.
    if (kind !== 'during' || !module.core) {
      this.#queries.trace?.({ rule: module.id, hook: kind, on: id, answer: 'runs' });
    }
    let result: unknown;
    try {
      result = (run as Procedure)(input, this.#contextOf(module), original);
    } catch (error) {
      this.#current.blame.threw(module, `running "${id}"`, error);
    }
    this.#current.heed();
    return result;
  }

  #resolve(module: Module, output: unknown, causes: Numbers, depth: number): unknown {
    const { transaction } = this.#current;
    if (++transaction.outputs > MOST_OUTPUTS || depth > LIMITS.depth) this.#cutOff(module);
    const { sponsor } = transaction;
    transaction.replacer = undefined;
    if (!module.core) transaction.sponsor = module;
    const result = this.#dispatch(module, output, causes, depth);
    transaction.sponsor = sponsor;
    return result;
  }

  #dispatch(module: Module, output: unknown, causes: Numbers, depth: number): unknown {
    switch (sortOf(output)) {
      case 'emission':
        return this.#emit(module, output as Emission, causes, depth);
      case 'call':
        return this.#call(module, output as Call, causes, depth);
      case 'phase-call': {
        const call = output as PhaseCall;
        return this.#phase(call, this.#causesOf(module, call, causes), depth);
      }
      case 'due-reaction': {
        const reply = this.#reactions.run(output as DueReaction);
        return reply === undefined ? 0 : this.#resolve(module, reply, causes, depth + 1);
      }
      case 'script':
        return this.#pull(module, output as Script<unknown>, causes, depth);
    }
    if (output === undefined) return 0;
    if (Array.isArray(output)) {
      return output.reduce((_, each) => this.#resolve(module, each, causes, depth + 1), 0);
    }
    return this.#current.blame.on(
      module,
      `gave ${sketch(output)} where an event, a step, a list or a generator was due. Rules are synchronous, and give undefined for nothing.`,
    );
  }

  #pull(module: Module, script: Script<unknown>, causes: Numbers, depth: number): unknown {
    for (let answer: unknown = 0; ;) {
      let next: IteratorResult<Output, unknown>;
      try {
        next = script.next(answer as number);
      } catch (error) {
        const { order, trigger } = this.#current.transaction;
        return this.#current.blame.threw(module, `resolving "${trigger?.type ?? order}"`, error);
      }
      this.#current.heed();
      if (next.done) return next.value;
      answer = this.#resolve(module, next.value, causes, depth + 1);
    }
  }

  /** Replacers chain in load order: each has the next as its `original`, and the last the usual one. */
  #call(caller: Module, call: Call, inherited: Numbers, depth: number): unknown {
    const { step, input, skip } = call;
    const { replace, provide } = this.rulebook.hooksOn(step);
    const replacement = skip < replace.length ? replace[skip] : undefined;
    const hook =
      replacement ??
      providerAmong(provide) ??
      this.#current.blame.on(caller, `ran the step "${step}", which no loaded module provides.`);

    const causes = this.#causesOf(caller, call, inherited);
    const original =
      replacement && ((given: unknown, why?: Causes) => new StepCall(step, given, why, skip + 1));
    const body = this.#run(hook, step, input, original);
    const result = sortOf(body) ? this.#resolve(hook.module, body, causes, depth + 1) : body;
    this.#current.transaction.replacer = replacement?.module;
    return result;
  }

  #phase({ phase, input }: PhaseCall, causes: Numbers, depth: number): number {
    for (const hook of this.rulebook.hooksOn(phase).during) {
      this.#resolve(hook.module, this.#run(hook, phase, input), causes, depth + 1);
    }
    return 0;
  }

  #causesOf(module: Module, { causes: named }: Pick<Call, 'causes'>, inherited: Numbers): Numbers {
    if (named === undefined) return inherited;
    const { start, events } = this.#current.transaction;
    const last = start.lastEvent + events.length;
    const causes = Array.isArray(named) ? [...new Set<number>(named)] : [named as number];
    if (causes.every((n) => Number.isInteger(n) && n >= 1 && n <= last)) return causes;
    const mistake = `named ${sketch(named)} as a cause. Name events already logged.`;
    return this.#current.blame.on(module, mistake);
  }

  #emit(module: Module, emission: Emission, inherited: Numbers, depth: number): number {
    const { transaction } = this.#current;
    if (transaction.events.length >= LIMITS.eventsInCommand) this.#cutOff(module);
    const causes = this.#causesOf(module, emission, inherited);
    const event = this.#recorder.record(module, emission, causes);

    const listeners = this.rulebook.listeners(event.type);
    if (!listeners.length) return event.n;
    const outer = transaction.trigger;
    transaction.trigger = event;
    const because = [event.n];
    for (const reply of this.#reactions.repliesTo(event, listeners)) {
      transaction.loose = reply.decisions;
      this.#resolve(reply.module, reply.output, because, depth + 1);
    }
    transaction.trigger = outer;
    transaction.replacer = undefined;
    transaction.loose = undefined;
    return event.n;
  }

  #cutOff(running: Module): never {
    const { blame, transaction } = this.#current;
    return blame.on(...runaway(this.rulebook.modules, running, transaction.events));
  }
}
