import { messageOf, type LoggedEvent, type RuleRecord } from 'enfilade/event-log';
import type * as z from 'zod/mini';
import { ENGINE_TOKENS } from '../plugin/built-in.ts';
import type { AnyEventType } from '../plugin/events.ts';
import { SetupForm, type Forms, type Shape } from '../plugin/forms.ts';
import type { Frozen } from '../plugin/frozen.ts';
import type { Hook, TokenRef } from '../plugin/hooks.ts';
import type { AnyOrderType } from '../plugin/orders.ts';
import type { AnyRule, Token } from '../plugin/rule.ts';
import type { Schema } from '../plugin/schemas.ts';
import type { Reading, Topic } from '../plugin/topics.ts';
import { formsOf } from './form-schemas.ts';
import { checkProcedure, checkTargetKind, neverFires, topicsReduced } from './hook-checks.ts';
import {
  HookIndex,
  type BoundHook,
  type Hooks,
  type HookSlot,
  type Listener,
} from './hook-index.ts';
import {
  about,
  conflictsAmong,
  gather,
  inLoadOrder,
  unmetNeeds,
  type Listed,
} from './load-order.ts';
import { optionsOf, recordOf, type Module } from './module.ts';
import { isSetupError, SetupError, type Problem } from './problems.ts';
import { sharedSchemas } from './shared-schemas.ts';
import { keyOf, TakenNames } from './taken-names.ts';

/** An order, with its schema as the loaded modules make it. */
export interface LoadedOrder {
  readonly type: AnyOrderType;
  readonly schema: Schema;
  readonly module: Module;
}

/** A set of modules, checked, put in order and indexed. Throws a `SetupError` if they do not fit. */
export class Rulebook {
  readonly modules: readonly Module[];
  readonly events = new Map<string, AnyEventType>();
  readonly orders = new Map<string, LoadedOrder>();
  /** Each way in which an event counts as a topic. */
  readonly readings: Reading[] = [];
  /** Each form's schema, with the fields of every module. */
  readonly forms: Forms;
  /** The schema of the setup. */
  readonly setup: Schema;
  /** @internal */
  readonly taken: TakenNames;
  /** @internal */
  readonly index = new HookIndex();

  readonly #tokens: Token[] = [];
  readonly #owners = new Map<string, Module>();
  readonly #problems: Problem[] = [];

  /** A `partial` rulebook is for replay, where some of the battle's modules may be absent. */
  constructor(rules: readonly AnyRule[], { partial = false } = {}) {
    const listed = inLoadOrder(gather(rules));
    this.#problems.push(...conflictsAmong(listed), ...(partial ? [] : unmetNeeds(listed)));
    this.taken = new TakenNames(listed.map(({ rule }) => rule));
    this.modules = listed.map((each, rank) => {
      const { id, stage } = each.rule;
      const options = this.#catching(each, () => optionsOf(each)) ?? {};
      const defines = this.taken.definedBy(each.rule);
      return { ...each, id, rank, core: stage === 'core', options, defines };
    });
    this.#stopOnProblems();

    for (const token of ENGINE_TOKENS) this.#list(token);
    for (const module of this.modules) this.#catching(module, () => this.#define(module));
    this.forms = this.#buildSchemas();
    this.setup = this.forms(SetupForm);
    for (const module of this.modules) this.#catching(module, () => this.#hook(module, partial));
    this.#stopOnProblems();
    for (const module of partial ? [] : this.modules) {
      for (const token of module.defines) {
        checkProcedure(token, module, this.index, this.#complain);
      }
    }
    this.#stopOnProblems();
  }

  /** The modules as a log's header names them. */
  get records(): RuleRecord[] {
    return this.modules.map(recordOf);
  }

  /** All that the engine and the modules define. */
  get tokens(): readonly Token[] {
    return this.#tokens;
  }

  /** The hooks of one kind on one token, in load order. */
  hooks(kind: HookSlot, id: string): readonly BoundHook[] {
    return this.index.on(id)[kind];
  }

  /** The hooks of every kind on the tokens with one id. */
  hooksOn(id: string): Hooks {
    return this.index.on(id);
  }

  /** The reactions that are shown an event of this type, in load order. */
  listeners(event: string): readonly Listener[] {
    return this.index.on(event).listeners;
  }

  /** What an event comes to as a topic: no shot, say, or one loss or several. */
  readAs<Payload>(topic: Topic<Payload>, { type, data }: LoggedEvent<unknown>): Frozen<Payload>[] {
    return this.readings
      .filter((each) => each.event === type && each.topic.id === topic.id)
      .flatMap((each) => each.read(data)) as Frozen<Payload>[];
  }

  /** The purposes that the modules roll for, or put choices for. */
  purposes(kind: 'rolls' | 'choices'): string[] {
    return this.modules.flatMap(({ rule }) => Object.keys(rule[kind] ?? {}));
  }

  /** The module that defines a token. */
  ownerOf(token: TokenRef): Module | undefined {
    return this.#owners.get(keyOf(token));
  }

  #list(token: Token): void {
    this.#tokens.push(token);
    if (token.kind === 'event') this.events.set(token.id, token);
    if (token.kind === 'reading') this.readings.push(token);
  }

  #define(module: Module): void {
    for (const token of module.defines) {
      if (typeof token?.id !== 'string') throw new Error('"defines" lists what is not a token');
      const owner = this.ownerOf(token);
      if (!owner) this.#owners.set(keyOf(token), module);
      else if (token.kind !== 'fields') {
        this.#complain(
          module,
          `${owner.id} and ${module.id} both define the ${token.kind} "${token.id}". Rename it in one, or load only one of them.`,
        );
      }
      this.#list(token);
    }
  }

  #buildSchemas(): Forms {
    const built = sharedSchemas(this.modules);
    const once = (owner: object, build: () => Schema): Schema => {
      const schema = built.get(owner) ?? build();
      // A mistake is found as a schema is built, so one that had any must be built again.
      if (!this.#problems.length) built.set(owner, schema);
      return schema;
    };
    const forms = formsOf(this.modules, this.taken, once, this.#complain);
    for (const type of this.#tokens) {
      const module = this.ownerOf(type);
      if (type.kind !== 'order' || !module) continue;
      this.#catching(module, () => {
        const schema = once(type, () =>
          typeof type.schema === 'function' ? type.schema(forms) : type.schema,
        );
        this.orders.set(type.id, { type, schema, module });
      });
    }
    return forms;
  }

  #hook(module: Module, partial: boolean): void {
    const tokens = this.#tokens;
    const hooks: readonly Hook[] = module.rule.rules(module.options as never, {
      tokens,
      forms: this.forms,
      fieldsOf: (form) => (this.forms(form) as Schema as z.ZodMiniObject<Shape>).shape,
      ownerOf: (token) => this.ownerOf(token)?.id,
      reject: (path, message) => {
        if (partial) return;
        this.#problems.push({ path: ['rules', module.index, module.id, ...path], message });
      },
    });
    if (!Array.isArray(hooks) || !hooks.every((hook) => typeof hook?.run === 'function')) {
      throw new Error('"rules" must return a list of hooks, such as when(…) and modify(…)');
    }
    const awaited: TokenRef[] = module.defines.flatMap((each) => topicsReduced(each, tokens));
    for (const hook of hooks as readonly Hook[]) {
      for (const target of hook.targets) checkTargetKind(hook, target);
      if (hook.targets.some((target) => this.taken.isLeftOut(target))) continue;
      if (hook.about && this.taken.isLeftOut(hook.about.owner, hook.about.field)) continue;
      const targets = hook.targets.map((target) => {
        const id = this.taken.idOf(target);
        return id === target.id ? target : { kind: target.kind, id };
      });
      awaited.push(...targets);
      // Every hook gets the same properties, which keeps V8 fast on each call of a rule.
      const { kind, alone = false, fallback = false } = hook;
      const run = this.taken.around(hook.run);
      this.index.add({ kind, targets, run, alone, fallback, module }, this.readings);
    }
    for (const target of partial ? [] : awaited) {
      if (target.kind !== 'topic' && this.ownerOf(target)) continue;
      const why = neverFires(target, tokens);
      if (why) this.#complain(module, `${module.id} hooks ${why}`);
    }
  }

  #catching<Result>(module: Listed, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (isSetupError(error)) this.#problems.push(...error.problems);
      else this.#complain(module, `${module.rule.id} failed to load: ${messageOf(error)}.`);
      return undefined;
    }
  }

  readonly #complain = (module: Listed, message: string): void => {
    if (this.#problems.some((problem) => problem.message === message)) return;
    this.#problems.push(about(module, message));
  };

  #stopOnProblems(): void {
    if (this.#problems.length) throw new SetupError(this.#problems);
  }
}
