import { LIMITS } from '../limits.ts';
import type { BoundHook, Wiring } from '../load/hook-index.ts';
import type { Module } from '../load/module.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Context, View } from '../plugin/context.ts';
import type { Link } from '../plugin/link.ts';
import type { Call, Causes, Emission, Output, PhaseCall, Script } from '../plugin/output.ts';
import { StepCall } from '../plugin/steps.ts';
import { sketch } from './blame.ts';
import { contextFor, type OpenContext } from './context.ts';
import type { CurrentCommand } from './current.ts';
import { Reactions, type DueReaction } from './reactions.ts';
import type { EventRecorder } from './recorder.ts';
import { MOST_OUTPUTS, runaway } from './runaway.ts';

type Numbers = readonly number[];
type Procedure = (input: unknown, context: Context, original?: unknown) => unknown;

const NO_CAUSES: Numbers = Object.freeze([]);

const GENERATORS: object = Object.getPrototypeOf(function* () {}).prototype;

/** It goes by the prototype, since generators come in so many shapes that a field is slow to read. */
const isNativeScript = (value: unknown): value is Script<unknown> =>
  Object.prototype.isPrototypeOf.call(GENERATORS, value as object);

/** A compiler for old browsers makes generators of its own. */
const isScript = (value: object): value is Script<unknown> =>
  (value as Record<symbol, unknown>)[Symbol.toStringTag] === 'Generator';

/** Whether a step's body has given more to resolve, and not its result. */
function leadsOn(body: unknown): boolean {
  if (typeof body !== 'object' || body === null) return false;
  if (isNativeScript(body) || isScript(body)) return true;
  const { kind } = body as { kind?: unknown };
  return kind === 'call' || kind === 'emission' || kind === 'phase-call';
}

const isLogged = (n: number, last: number): boolean => Number.isInteger(n) && n >= 1 && n <= last;

/**
 * Resolves what rules give, depth first. An event is logged, reduced and shown to every subscriber,
 * and only then are their replies resolved in turn. So cause comes before effect for all of them.
 */
export class Cascade {
  readonly reactions: Reactions;
  readonly #contexts: (OpenContext | undefined)[];
  readonly #rulebook: Rulebook;
  readonly #current: CurrentCommand;
  readonly #recorder: EventRecorder;

  constructor(current: CurrentCommand, recorder: EventRecorder) {
    this.#rulebook = current.rulebook;
    this.#current = current;
    this.#recorder = recorder;
    this.#contexts = current.rulebook.modules.map(() => undefined);
    this.reactions = new Reactions(current, (module) => this.#contextOf(module));
  }

  /** Gives every module's context the view's sender, player, ordered units and viewer. */
  speakAs({ sender, player, ordered, viewer }: View): void {
    for (const context of this.#contexts) {
      if (!context) continue;
      context.sender = sender;
      context.player = player;
      context.ordered = ordered;
      context.viewer = viewer;
    }
  }

  /** Runs an order's handler, and all that follows from it. */
  handle(hook: BoundHook, order: string, data: unknown): void {
    this.#resolve(hook.module, this.#run(hook, order, data), NO_CAUSES, 0);
  }

  /** Replacers chain in load order: each has the next as its `original`, and the last the usual one. */
  call(caller: Module, call: Call, inherited = NO_CAUSES, depth = 0): unknown {
    const { input, skip } = call;
    const wiring = this.#wiringOf(caller, 'step', call.link, call.step);
    const { id: step, replace, provider, guard } = wiring;
    if (guard.length) this.#recorder.checkGuards(caller, 'step', wiring, input);
    const replacement = skip < replace.length ? replace[skip] : undefined;
    const hook =
      replacement ??
      provider ??
      this.#current.blame.on(caller, `ran the step "${step}", which no loaded module provides.`);

    const causes = this.#causesOf(caller, call.causes, inherited);
    const original =
      replacement &&
      ((given: unknown, why?: Causes) => new StepCall(step, call.link, given, why, skip + 1));
    const { transaction } = this.#current;
    const { standIn } = transaction;
    if (replacement) transaction.standIn = [hook.module, provider?.module];
    const body = this.#run(hook, step, input, original);
    const result = leadsOn(body) ? this.#resolve(hook.module, body, causes, depth + 1) : body;
    transaction.standIn = standIn;
    transaction.replacer = replacement?.module;
    return result;
  }

  phase({ id, during }: Wiring, input: unknown, causes = NO_CAUSES, depth = 0): number {
    for (const hook of during) {
      this.#resolve(hook.module, this.#run(hook, id, input), causes, depth + 1);
    }
    return 0;
  }

  #wiringOf({ rule }: Module, kind: string, link: Link | undefined, id: string): Wiring {
    const rulebook = this.#rulebook;
    const known = link?.foundBy(rulebook, id) as Wiring | undefined;
    if (known) return known;
    const wiring = rulebook.index.on(rulebook.taken.idFor(rule, kind, id));
    // What a name that a plugin has taken stands for depends on who uses it.
    if (!rulebook.taken.isTaken(kind, id)) link?.note(rulebook, id, wiring);
    return wiring;
  }

  #contextOf(module: Module): Context {
    return (this.#contexts[module.rank] ??= contextFor(module, this.#current));
  }

  #run({ module, run, kind }: BoundHook, id: string, input: unknown, original?: unknown): unknown {
    // The core's housekeeping around every order would only clutter a trace.
    if (kind !== 'during' || !module.core) {
      this.#current.queries.trace?.({ rule: module.id, hook: kind, on: id, answer: 'runs' });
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
    if (++transaction.outputs > MOST_OUTPUTS || depth > LIMITS.depth) this.#cutOff(module, depth);
    transaction.replacer = undefined;
    if (output === undefined) return 0;
    const { sponsor } = transaction;
    if (!module.core) transaction.sponsor = module;
    const result = this.#dispatch(module, output, causes, depth);
    transaction.sponsor = sponsor;
    return result;
  }

  #dispatch(module: Module, output: unknown, causes: Numbers, depth: number): unknown {
    if (isNativeScript(output)) return this.#pull(module, output, causes, depth);
    if (Array.isArray(output)) {
      let last: unknown = 0;
      for (const each of output) last = this.#resolve(module, each, causes, depth + 1);
      return last;
    }
    const given = (output ?? {}) as Emission | Call | PhaseCall | DueReaction;
    switch (given.kind) {
      case 'emission':
        return this.#emit(module, given, causes, depth);
      case 'call':
        return this.call(module, given, causes, depth);
      case 'phase-call': {
        const phase = this.#wiringOf(module, 'phase', given.link, given.phase);
        return this.phase(phase, given.input, this.#causesOf(module, given.causes, causes), depth);
      }
      case 'due-reaction': {
        const reply = this.reactions.run(given);
        return reply === undefined ? 0 : this.#resolve(module, reply, causes, depth + 1);
      }
    }
    if (isScript(given)) return this.#pull(module, given, causes, depth);
    return this.#current.blame.on(
      module,
      `gave ${sketch(output)} where an event, a step, a list or a generator was due. Rules are synchronous, and give undefined for nothing.`,
    );
  }

  #pull(module: Module, script: Script<unknown>, causes: Numbers, depth: number): unknown {
    // It is read once, since a generator's fields are slow to read.
    const resume = script.next;
    for (let answer: unknown = 0; ;) {
      let next: IteratorResult<Output, unknown>;
      try {
        next = resume.call(script, answer as number);
      } catch (error) {
        const { order, trigger } = this.#current.transaction;
        return this.#current.blame.threw(module, `resolving "${trigger?.type ?? order}"`, error);
      }
      this.#current.heed();
      if (next.done) return next.value;
      answer = this.#resolve(module, next.value, causes, depth + 1);
    }
  }

  #causesOf(module: Module, named: Causes | undefined, inherited: Numbers): Numbers {
    return named === undefined ? inherited : this.#checked(module, named);
  }

  #checked(module: Module, named: Causes): Numbers {
    const { start, events } = this.#current.transaction;
    const last = start.lastEvent + events.length;
    if (typeof named === 'number' && isLogged(named, last)) return [named];
    if (Array.isArray(named) && named.every((n) => isLogged(n, last)))
      return named.length > 1 ? [...new Set(named)] : named.slice();
    const mistake = `named ${sketch(named)} as a cause. Name events already logged.`;
    return this.#current.blame.on(module, mistake);
  }

  #emit(module: Module, emission: Emission, inherited: Numbers, depth: number): number {
    const { transaction } = this.#current;
    if (transaction.events.length >= LIMITS.eventsInCommand) this.#cutOff(module, depth);
    const causes = this.#causesOf(module, emission.causes, inherited);
    const { index, taken } = this.#rulebook;
    const wiring = index.on(taken.idFor(module.rule, 'event', emission.type));
    const event = this.#recorder.record(module, emission, wiring, causes);

    const { listeners } = wiring;
    if (!listeners.length) return event.n;
    const outer = transaction.trigger;
    transaction.trigger = event;
    const because = [event.n];
    for (const reply of this.reactions.repliesTo(event, listeners)) {
      transaction.loose = reply.decisions;
      this.#resolve(reply.module, reply.output, because, depth + 1);
    }
    transaction.trigger = outer;
    transaction.replacer = undefined;
    transaction.loose = undefined;
    return event.n;
  }

  #cutOff(running: Module, depth: number): never {
    const { blame, transaction } = this.#current;
    return blame.on(
      ...runaway(this.#rulebook.modules, running, transaction.events, depth > LIMITS.depth),
    );
  }
}
