import { messageOf, type Data, type RuleRecord } from 'enfilade/event-log';
import * as z from 'zod/mini';
import type { AnyEventType } from '../plugin/events.ts';
import { SetupForm, type Forms, type Shape } from '../plugin/forms.ts';
import type { Hook, TokenRef } from '../plugin/hooks.ts';
import type { AnyOrderType } from '../plugin/orders.ts';
import { SetupProblems, SideOf } from '../plugin/questions.ts';
import type { AnyRule, Token } from '../plugin/rule.ts';
import { formsOf, type OwnedFields } from './form-schemas.ts';
import {
  about,
  conflictsAmong,
  gather,
  inLoadOrder,
  unmetNeeds,
  type Listed,
} from './load-order.ts';
import { plain } from './plain.ts';
import { problemsIn, SetupError, type Problem } from './problems.ts';
import { suggest } from './suggest.ts';
import type { Schema } from '../plugin/schemas.ts';

/** A module as one battle has it. */
export interface Module extends Listed {
  readonly id: string;
  /** Its place in the load order. */
  readonly rank: number;
  /** Whether it is a ruleset or something under one, as against an optional rule. */
  readonly core: boolean;
  readonly options: Data;
}

/** A hook, and whose it is. */
export interface BoundHook extends Hook {
  readonly module: Module;
}

/** An order, with its schema as the loaded modules make it. */
export interface LoadedOrder {
  readonly type: AnyOrderType;
  readonly schema: Schema;
  readonly module: Module;
}

const NO_OPTIONS = z.strictObject({});
const NO_HOOKS: readonly BoundHook[] = [];

/** A set of modules, checked, put in order and indexed. Throws a `SetupError` if they do not fit. */
export class Rulebook {
  readonly modules: readonly Module[];
  readonly events = new Map<string, AnyEventType>();
  readonly orders = new Map<string, LoadedOrder>();
  /** The schema of the setup. */
  readonly setup: Schema;

  /** Vetoes on orders are under `vet`, since an order and a check may share an id. */
  readonly #hooks: Record<Hook['kind'] | 'vet', Map<string, BoundHook[]>> = {
    handle: new Map(),
    vet: new Map(),
    veto: new Map(),
    modify: new Map(),
    answer: new Map(),
    provide: new Map(),
    replace: new Map(),
    react: new Map(),
  };
  readonly #defined: { readonly token: Token; readonly module: Module }[] = [];
  readonly #problems: Problem[] = [];

  /** A `partial` rulebook is for replay, where some of the battle's modules may be absent. */
  constructor(rules: readonly AnyRule[], { partial = false } = {}) {
    const listed = inLoadOrder(gather(rules));
    this.#problems.push(...conflictsAmong(listed), ...(partial ? [] : unmetNeeds(listed)));
    this.modules = listed.map((each, rank) => this.#configure(each, rank));
    this.#stopOnProblems();

    for (const module of this.modules) this.#trying(module, () => this.#define(module));
    const forms = this.#buildSchemas();
    this.setup = forms(SetupForm);
    for (const module of this.modules)
      this.#trying(module, () => this.#hook(module, forms, partial));
    this.#stopOnProblems();
    if (!partial) this.#checkProcedures();
    this.#stopOnProblems();
  }

  /** The modules as a log's header names them. */
  get records(): RuleRecord[] {
    return this.modules.map(({ id, rule, options }) => ({ id, version: rule.version, options }));
  }

  /** The hooks of one kind on one token, in load order. */
  hooks(kind: Hook['kind'] | 'vet', id: string): readonly BoundHook[] {
    return this.#hooks[kind].get(id) ?? NO_HOOKS;
  }

  /** The module that defines a token. */
  ownerOf({ kind, id }: TokenRef): Module | undefined {
    return this.#defined.find(({ token }) => token.kind === kind && token.id === id)?.module;
  }

  #configure(listed: Listed, rank: number): Module {
    const { rule, index } = listed;
    const declared = rule.options ?? NO_OPTIONS;
    // A misspelt option must not be dropped in silence.
    const def = declared._zod.def as z.core.$ZodObjectDef;
    const open = def.type === 'object' && !def.catchall;
    const schema = open ? z.catchall(declared as z.ZodMiniObject, z.never()) : declared;
    const chosen = rule.chosen ?? {};
    let options: Data = {};
    this.#trying(listed, () => {
      const parsed = schema.safeParse(chosen);
      if (parsed.success) options = plain(parsed.data as Data);
      else this.#problems.push(...problemsIn(schema, chosen, ['rules', index, rule.id]));
    });
    return { ...listed, id: rule.id, rank, core: rule.stage === 'core', options };
  }

  #define(module: Module): void {
    for (const token of module.rule.defines) {
      if (typeof token?.id !== 'string') throw new Error('"defines" lists what is not a token');
      const owner = token.kind === 'fields' ? undefined : this.ownerOf(token);
      if (owner) {
        this.#complain(
          module,
          `${owner.id} and ${module.id} both define the ${token.kind} "${token.id}". Rename it in one, or load only one of them.`,
        );
      }
      this.#defined.push({ token, module });
      if (token.kind === 'event') this.events.set(token.id, token);
    }
  }

  #buildSchemas(): Forms {
    const added = this.#defined.flatMap(({ token, module }): OwnedFields[] =>
      token.kind === 'fields' ? [{ rule: module.id, fields: token }] : [],
    );
    const forms = formsOf(added, (rule, message) => {
      const module = this.modules.find(({ id }) => id === rule);
      if (module) this.#complain(module, message);
    });
    for (const { token: type, module } of this.#defined) {
      if (type.kind !== 'order') continue;
      this.#trying(module, () => {
        const schema = typeof type.schema === 'function' ? type.schema(forms) : type.schema;
        this.orders.set(type.id, { type, schema, module });
      });
    }
    return forms;
  }

  #hook(module: Module, forms: Forms, partial: boolean): void {
    const hooks = module.rule.rules(module.options as never, {
      tokens: this.#defined.map(({ token }) => token),
      fieldsOf: (form) => (forms(form) as Schema as z.ZodMiniObject<Shape>).shape,
      schemaOf: (form) => forms(form),
      reject: (path, message) => {
        if (partial) return;
        this.#problems.push({ path: ['rules', module.index, module.id, ...path], message });
      },
    });
    if (!Array.isArray(hooks) || !hooks.every((hook) => typeof hook?.run === 'function')) {
      throw new Error('"rules" must return a list of hooks, such as react(…) and modify(…)');
    }
    for (const hook of hooks as readonly Hook[]) {
      const bound = { ...hook, module };
      for (const target of hook.targets) {
        if (!partial) this.#checkTarget(module, hook, target);
        const kind = hook.kind === 'veto' && target.kind === 'order' ? 'vet' : hook.kind;
        this.#hooks[kind].set(target.id, [...this.hooks(kind, target.id), bound]);
      }
    }
  }

  #checkTarget(module: Module, hook: Hook, target: TokenRef | undefined): void {
    const kinds = TARGETS[hook.kind];
    if (!target || !kinds.includes(target.kind)) {
      const given = target?.kind ? `the ${target.kind} "${target.id}"` : JSON.stringify(target);
      throw new Error(`${hook.kind}() takes one ${kinds.join(' or ')}, but was given ${given}`);
    }
    if (target.id === SideOf.id || target.id === SetupProblems.id || this.ownerOf(target)) return;
    const known = this.#defined.flatMap(({ token }) =>
      token.kind === target.kind ? token.id : [],
    );
    this.#complain(
      module,
      `${module.id} hooks the ${target.kind} "${target.id}", which no loaded module defines. List it in "defines", or its module in "requires". ${suggest(target.id, known)}`,
    );
  }

  /** Each order has one handler, and each step one procedure and at most one replacement. */
  #checkProcedures(): void {
    for (const { token, module } of this.#defined) {
      if (token.kind !== 'order' && token.kind !== 'step') continue;
      const verb = token.kind === 'order' ? 'handle' : 'provide';
      const what = `the ${token.kind} "${token.id}"`;
      if (!this.hooks(verb, token.id).length) {
        this.#complain(
          module,
          `No module ${verb}s ${what} of ${module.id}. Add ${verb}(…) for it.`,
        );
      }
      for (const kind of token.kind === 'order' ? [verb] : [verb, 'replace']) {
        const [first, second] = this.hooks(kind as Hook['kind'], token.id);
        if (!first || !second) continue;
        this.#complain(
          second.module,
          `${first.module.id} and ${second.module.id} both ${kind} ${what}. Load only one of them.`,
        );
      }
    }
  }

  #trying(module: Listed, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#complain(module, `${module.rule.id} failed to load: ${messageOf(error)}.`);
    }
  }

  #complain(module: Listed, message: string): void {
    if (this.#problems.some((problem) => problem.message === message)) return;
    this.#problems.push(about(module, message));
  }

  #stopOnProblems(): void {
    if (this.#problems.length) throw new SetupError(this.#problems);
  }
}

const TARGETS: Readonly<Record<Hook['kind'], readonly string[]>> = {
  handle: ['order'],
  veto: ['check', 'order'],
  modify: ['point'],
  answer: ['query'],
  provide: ['step'],
  replace: ['step'],
  react: ['event'],
};
