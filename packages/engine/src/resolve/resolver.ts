import type { LoggedEvent } from 'enfilade/event-log';
import type { Fold, ReducerError } from 'enfilade/reducer';
import { LIMITS } from '../limits.ts';
import type { BoundHook, Module, Rulebook } from '../load/rulebook.ts';
import type { Context } from '../plugin/context.ts';
import type { Call, Causes, Emission, Output, Script } from '../plugin/output.ts';
import { StepCall } from '../plugin/steps.ts';
import { sketch } from './inquiry.ts';
import type { ParsedOrder } from './parse-order.ts';
import { checkPayload } from './payload.ts';
import { forbidden } from './permission.ts';
import { Reactions } from './reactions.ts';
import { MOST_OUTPUTS, runaway } from './runaway.ts';
import { invalid } from './stage.ts';
import { Transaction, type Start } from './transaction.ts';

type Numbers = readonly number[];
type Procedure = (input: unknown, context: Context, original?: unknown) => unknown;

const NO_CAUSES: Numbers = Object.freeze([]);

/** What sort of output a value is, if it is one. */
function sortOf(value: unknown): 'emission' | 'call' | 'script' | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const { kind } = value as { kind?: unknown };
  if (kind === 'emission' || kind === 'call') return kind;
  return (value as Record<symbol, unknown>)[Symbol.toStringTag] === 'Generator'
    ? 'script'
    : undefined;
}

/**
 * Resolves commands, depth first. An event is logged, reduced and shown to every subscriber, and
 * only then are their replies resolved in turn. So cause comes before effect for all of them.
 */
export class Resolver extends Reactions {
  /** `trusting` skips the checks and copies that only a log needs, and changes state in place. */
  constructor(
    rulebook: Rulebook,
    private readonly fold: Fold,
    private readonly trusting = false,
  ) {
    super(rulebook);
  }

  /** Resolves a parsed order. If the transaction has a `halt`, nothing of it may be kept. */
  resolveOrder(parsed: ParsedOrder, start: Start): Transaction {
    const { order, data, side } = parsed;
    return this.#within(new Transaction(order, start), () => {
      this.view.sender = side;
      const refusal = forbidden(this.rulebook, this.view, parsed);
      if (refusal) this.halt(refusal);
      const objection = this.objection('vet', order, data);
      if (objection) this.uphold([objection]);
      for (const hook of this.rulebook.hooks('handle', order)) {
        this.trace?.({ rule: hook.module.id, hook: 'handle', on: order, answer: 'runs' });
        this.#resolve(hook.module, this.#run(hook, order, data), NO_CAUSES, 0);
      }
    });
  }

  /** Runs one step as if it were an order. */
  resolveStep<Result>(call: Call<Result>, start: Start): [Transaction, Result | undefined] {
    let result: Result | undefined;
    const transaction = this.#within(new Transaction(call.step, start), () => {
      const [hook] = this.rulebook.hooks('provide', call.step);
      if (!hook) throw new Error(`No loaded module provides the step "${call.step}".`);
      result = this.#call(hook.module, call, NO_CAUSES, 0) as Result;
    });
    return [transaction, result];
  }

  #within(transaction: Transaction, work: () => void): Transaction {
    if (this.current) throw new Error('A rule may not send an order. Emit events instead.');
    this.current = transaction;
    this.slices = transaction.start.slices;
    this.trace = transaction.start.trace;
    try {
      work();
      this.closeStreams();
      const spare = transaction.start.cup.leftOver();
      if (spare) transaction.halt ??= invalid(spare);
    } catch (error) {
      if (!transaction.halt) throw error;
    } finally {
      for (const subscription of transaction.subscriptions) subscription.cancel();
      this.current = undefined;
      this.view.sender = undefined;
    }
    return transaction;
  }

  #run({ module, run }: BoundHook, id: string, input: unknown, original?: unknown): unknown {
    let result: unknown;
    try {
      result = (run as Procedure)(input, this.contextOf(module), original);
    } catch (error) {
      this.threw(module, `running "${id}"`, error);
    }
    this.heed();
    return result;
  }

  #resolve(module: Module, output: unknown, causes: Numbers, depth: number): unknown {
    const { transaction } = this;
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
      case 'script':
        return this.#pull(module, output as Script<unknown>, causes, depth);
    }
    if (output === undefined) return 0;
    if (Array.isArray(output)) {
      return output.reduce((_, each) => this.#resolve(module, each, causes, depth + 1), 0);
    }
    return this.blame(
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
        const { order, trigger } = this.transaction;
        return this.threw(module, `resolving "${trigger?.type ?? order}"`, error);
      }
      this.heed();
      if (next.done) return next.value;
      answer = this.#resolve(module, next.value, causes, depth + 1);
    }
  }

  #call(caller: Module, call: Call, inherited: Numbers, depth: number): unknown {
    const { step, input } = call;
    const replacement = call.original ? undefined : this.rulebook.hooks('replace', step)[0];
    const hook = replacement ?? this.rulebook.hooks('provide', step)[0];
    if (!hook) this.blame(caller, `ran the step "${step}", which no loaded module provides.`);
    this.trace?.({ rule: hook.module.id, hook: hook.kind, on: step, answer: 'runs' });

    const causes = call.causes === undefined ? inherited : this.#checked(caller, call.causes);
    const original =
      replacement && ((given: unknown) => new StepCall(step, given, undefined, true));
    const body = this.#run(hook, step, input, original);
    const result = sortOf(body) ? this.#resolve(hook.module, body, causes, depth + 1) : body;
    this.transaction.replacer = replacement?.module;
    return result;
  }

  #checked(module: Module, named: Causes): Numbers {
    const { start, events } = this.transaction;
    const last = start.lastEvent + events.length;
    const causes = Array.isArray(named) ? [...new Set<number>(named)] : [named as number];
    if (causes.every((n) => Number.isInteger(n) && n >= 1 && n <= last)) return causes;
    return this.blame(module, `named ${sketch(named)} as a cause. Name events already logged.`);
  }

  #emit(module: Module, emission: Emission, inherited: Numbers, depth: number): number {
    const { transaction } = this;
    const { events, start, loose } = transaction;
    if (events.length >= LIMITS.eventsInCommand) this.#cutOff(module);

    const n = start.lastEvent + events.length + 1;
    const { type, secretTo } = emission;
    const causes =
      emission.causes === undefined ? inherited : this.#checked(module, emission.causes);
    const data = this.trusting ? emission.data : checkPayload(this.rulebook, emission);
    if (typeof data === 'string') this.blame(module, data);
    const event: LoggedEvent = { n, type, by: module.id, causes, data };
    events.push(secretTo === undefined ? event : { ...event, secretTo });
    if (loose) for (const roll of loose) roll.event = n;
    transaction.loose = undefined;

    this.#reduce(module, event);
    const reactions = this.rulebook.hooks('react', type);
    if (reactions.length) this.#deliver(event, reactions, depth);
    return n;
  }

  #reduce(emitter: Module, event: LoggedEvent): void {
    const { slices } = this.transaction.start;
    try {
      if (this.trusting) this.fold.applyInPlace(slices, event);
      else this.fold.apply(slices, event);
    } catch (error) {
      const { slice, message, cause } = error as ReducerError;
      const owner = this.rulebook.ownerOf({ kind: 'state', id: slice }) ?? emitter;
      this.suspect(owner, `failed, as ${message}`, cause);
    }
  }

  #deliver(event: LoggedEvent, hooks: readonly BoundHook[], depth: number): void {
    const { transaction } = this;
    const outer = transaction.trigger;
    transaction.trigger = event;
    const causes = [event.n];
    for (const { module, output, rolls } of this.showAll(event, hooks)) {
      transaction.loose = rolls;
      this.#resolve(module, output, causes, depth + 1);
    }
    transaction.trigger = outer;
    transaction.replacer = undefined;
    transaction.loose = undefined;
  }

  #cutOff(running: Module): never {
    return this.blame(...runaway(this.rulebook.modules, running, this.transaction.events));
  }
}
