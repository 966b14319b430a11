import type { Data, LoggedEvent } from 'enfilade/event-log';
import type { Fold, ReducerError } from 'enfilade/reducer';
import { plain } from '../load/plain.ts';
import { problemsIn, showProblem } from '../load/problems.ts';
import { messageOf, type BoundHook, type Module, type Rulebook } from '../load/rulebook.ts';
import type { Context } from '../plugin/context.ts';
import type { Call, Causes, Emission, Output, Script } from '../plugin/output.ts';
import { StepCall } from '../plugin/steps.ts';
import { sketch } from './inquiry.ts';
import { invalid, Stage } from './stage.ts';
import { Subscription } from './subscription.ts';
import { Transaction, type OpenRoll, type Start } from './transaction.ts';

/** Where a cascade is cut off. Real battles stay far below both. */
export const LIMITS = { eventsInCommand: 100_000, depth: 500 } as const;

const NO_CAUSES: readonly number[] = Object.freeze([]);
/** Steps and empty outputs log nothing, but an endless run of them must stop too. */
const MOST_OUTPUTS = LIMITS.eventsInCommand * 20;
const CHAIN_SHOWN = 6;

type Procedure = (input: unknown, context: Context, original?: unknown) => unknown;

/** What a reaction emitted, with the dice that it rolled on the way. */
interface Reply {
  readonly module: Module;
  readonly output: Output;
  readonly rolls: OpenRoll[] | undefined;
}

const isScript = (value: unknown): value is Script<unknown> =>
  (value as Partial<Script> | undefined)?.next !== undefined && Symbol.iterator in Object(value);

const isCall = (value: unknown): value is Call =>
  (value as Partial<Call> | undefined)?.kind === 'call';

const listed = (causes: Causes): readonly number[] =>
  typeof causes === 'number' ? [causes] : [...new Set(causes)];

/**
 * Resolves commands, depth first. An event is logged, reduced and shown to every subscriber, and
 * only then are their replies resolved in turn. So cause comes before effect for all of them.
 */
export class Resolver extends Stage {
  #replies: Reply[] = [];

  /** `trusting` skips the checks and copies that only a log needs, and changes state in place. */
  constructor(
    rulebook: Rulebook,
    private readonly fold: Fold,
    private readonly trusting = false,
  ) {
    super(rulebook);
  }

  /** Resolves a parsed order. If the transaction has a `halt`, nothing of it may be kept. */
  resolveOrder(order: string, data: Data, start: Start): Transaction {
    return this.#within(new Transaction(order, start), () => {
      this.uphold([this.objection('vet', order, data)]);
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
      this.#closeStreams(transaction);
      const spare = transaction.start.cup.leftOver();
      if (spare.length) transaction.halt ??= invalid(spare);
    } catch (error) {
      if (!transaction.halt) {
        transaction.start.tally.addAll(transaction.rolls, -1);
        throw error;
      }
    } finally {
      transaction.subscriptions?.forEach((subscription) => subscription.cancel());
      this.current = undefined;
    }
    return transaction;
  }

  #closeStreams({ subscriptions }: Transaction): void {
    for (const subscription of subscriptions?.values() ?? []) {
      const { module, targets } = subscription.hook;
      let mistake: string | undefined;
      try {
        mistake = subscription.close();
      } catch (error) {
        this.threw(module, `ending its stream of "${targets[0]?.id}"`, error);
      }
      if (mistake) this.blame(module, `has a reaction to "${targets[0]?.id}" that ${mistake}`);
    }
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

  #resolve(module: Module, output: unknown, causes: readonly number[], depth: number): unknown {
    const { transaction } = this;
    if (++transaction.outputs > MOST_OUTPUTS || depth > LIMITS.depth) this.#runaway(module);
    const { sponsor } = transaction;
    if (module.rule.stage !== 'core') transaction.sponsor = module;
    const result = this.#dispatch(module, output, causes, depth);
    transaction.sponsor = sponsor;
    return result;
  }

  #dispatch(module: Module, output: unknown, causes: readonly number[], depth: number): unknown {
    if (output === undefined) return 0;
    if ((output as Emission | null)?.kind === 'emission') {
      return this.#emit(module, output as Emission, causes, depth);
    }
    if (isCall(output)) return this.#call(module, output, causes, depth);
    if (isScript(output)) return this.#pull(module, output, causes, depth);
    if (Array.isArray(output)) {
      return output.reduce((_, each) => this.#resolve(module, each, causes, depth + 1), 0);
    }
    return this.blame(
      module,
      `gave ${sketch(output)} where an event, a step, a list or a generator was due. Rules are synchronous, and give undefined for nothing.`,
    );
  }

  #pull(
    module: Module,
    script: Script<unknown>,
    causes: readonly number[],
    depth: number,
  ): unknown {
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

  #call(caller: Module, call: Call, inherited: readonly number[], depth: number): unknown {
    const { step, input } = call;
    const replacement = call.original ? undefined : this.rulebook.hooks('replace', step)[0];
    const hook = replacement ?? this.rulebook.hooks('provide', step)[0];
    if (!hook) this.blame(caller, `ran the step "${step}", which no loaded module provides.`);
    this.trace?.({ rule: hook.module.id, hook: hook.kind, on: step, answer: 'runs' });

    const causes = this.#causes(caller, call.causes, inherited);
    const original =
      replacement && ((given: unknown) => new StepCall(step, given, undefined, true));
    const body = this.#run(hook, step, input, original);
    const goesOn = isScript(body) || isCall(body) || (body as Emission | null)?.kind === 'emission';
    return goesOn ? this.#resolve(hook.module, body, causes, depth + 1) : body;
  }

  #causes(
    module: Module,
    named: Causes | undefined,
    inherited: readonly number[],
  ): readonly number[] {
    if (named === undefined) return inherited;
    const { start, events } = this.transaction;
    const causes = listed(named);
    if (
      causes.every((n) => Number.isInteger(n) && n >= 1 && n <= start.lastEvent + events.length)
    ) {
      return causes;
    }
    return this.blame(module, `named ${sketch(named)} as a cause. Name events already logged.`);
  }

  #emit(module: Module, emission: Emission, inherited: readonly number[], depth: number): number {
    const { transaction } = this;
    const { events, start } = transaction;
    if (events.length >= LIMITS.eventsInCommand) this.#runaway(module);

    const n = start.lastEvent + events.length + 1;
    const { type, secretTo } = emission;
    const causes = this.#causes(module, emission.causes, inherited);
    const data = this.trusting ? emission.data : this.#checked(module, emission);
    const by = module.id;
    const event: LoggedEvent =
      secretTo === undefined
        ? { n, type, by, causes, data }
        : { n, type, by, causes, secretTo, data };
    events.push(event);
    for (const roll of transaction.loose ?? []) roll.event = n;
    transaction.loose = undefined;

    this.#reduce(module, event);
    const reactions = this.rulebook.hooks('react', type);
    if (reactions.length) this.#deliver(event, reactions, depth);
    return n;
  }

  #checked(module: Module, { type, data }: Emission): Data {
    const schema = this.rulebook.events.get(type)?.schema;
    if (!schema) {
      this.blame(
        module,
        `emitted "${type}", which no loaded module defines. List it in "defines", or its module in "requires".`,
      );
    }
    let mistake: string;
    try {
      const parsed = schema.safeParse(data);
      if (parsed.success) return plain(parsed.data as Data);
      mistake = problemsIn(schema, data).map(showProblem).join(' ');
    } catch (error) {
      mistake = `${messageOf(error)}.`;
    }
    return this.blame(module, `emitted an invalid "${type}": ${mistake}`);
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
    const replies = hooks.flatMap((hook) => this.#show(hook, event));
    const causes = [event.n];
    for (const { module, output, rolls } of replies) {
      transaction.loose = rolls;
      this.#resolve(module, output, causes, depth + 1);
    }
    transaction.trigger = outer;
    transaction.loose = undefined;
  }

  /** A reaction is subscribed only when its first event arrives, so an idle one costs nothing. */
  #show(hook: BoundHook, { type, data }: LoggedEvent): Reply[] {
    const { transaction } = this;
    const { module } = hook;
    const replies: Reply[] = (this.#replies = []);
    try {
      let subscription = (transaction.subscriptions ??= new Map()).get(hook);
      if (!subscription) {
        subscription = new Subscription(hook, this.contextOf(module), (output) => {
          this.#replies.push({ module, output, rolls: transaction.loose });
          transaction.loose = undefined;
        });
        transaction.subscriptions.set(hook, subscription);
      }
      subscription.show(type, data);
    } catch (error) {
      this.threw(module, `reacting to "${type}"`, error);
    }
    this.heed();
    transaction.loose = undefined;
    this.trace?.({ rule: module.id, hook: 'react', on: type, answer: summaryOf(replies) });
    return replies;
  }

  /** The modules that load first are the best tried, so the last in the loop is to blame. */
  #runaway(running: Module): never {
    const recent = this.transaction.events.slice(-50);
    const culprit = this.rulebook.modules
      .filter(({ id }) => recent.some(({ by }) => by === id))
      .reduce(later, running);
    const chain = recent.slice(-CHAIN_SHOWN).map(({ type, by }) => `${type} (${by})`);
    return this.blame(
      culprit,
      `seems to be in an endless loop, which was cut off (the limits are ${LIMITS.eventsInCommand} events in a command and ${LIMITS.depth} deep): ${['…', ...chain].join(' → ')}. Give it a condition that ends it.`,
    );
  }
}

const later = (one: Module, other: Module): Module => (other.rank > one.rank ? other : one);

function summaryOf(replies: readonly Reply[]): string {
  const names = replies
    .flatMap(({ output }) => output as unknown)
    .filter((output) => output !== undefined)
    .map((output) => (output as Emission).type ?? (output as Call).step ?? 'a script');
  return names.length ? `emits ${names.join(', ')}` : 'emits nothing';
}
