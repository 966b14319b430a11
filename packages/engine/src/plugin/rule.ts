import type { Data } from 'enfilade/event-log';
import type { Slice } from 'enfilade/reducer';
import type { Path } from './context.ts';
import type { AnyEventType } from './events.ts';
import type { AnyFields, Form, Forms, Shape } from './forms.ts';
import type { Frozen } from './frozen.ts';
import type { Hook, TokenRef } from './hooks.ts';
import type { AnyOrderType } from './orders.ts';
import type { Emission } from './output.ts';
import type { AnyPhase } from './phases.ts';
import type { Point } from './points.ts';
import type { Check, Query } from './queries.ts';
import type { AnyStep } from './steps.ts';
import type { Schema } from './schemas.ts';
import type { Reading, Topic } from './topics.ts';

/** Anything that a module can define. */
export type Token =
  | AnyEventType
  | AnyOrderType
  | AnyFields
  | AnyStep
  | AnyPhase
  | Form
  | Reading
  | Topic<unknown>
  | Point<unknown>
  | Check<unknown>
  | Query<unknown, unknown>
  | (Slice & { readonly kind: 'state' });

/** Modules load, and so are consulted, by dependency, then by stage, then by id. */
export type Stage = 'core' | 'normal' | 'late';

/** Brings what an earlier version of a module logged up to this version. */
export interface Migration {
  readonly from: string;
  /** What the rules now do differently, in a sentence, for `verify` to give with a difference. */
  readonly corrected?: string;
  /** By event type. */
  readonly events?: Readonly<Record<string, (data: Data) => Data>>;
  /** By order type. */
  readonly orders?: Readonly<Record<string, (data: Data) => Data>>;
  readonly options?: (options: Data) => Data;
  /** Converts the module's fields in what the battle started from. */
  readonly setup?: (setup: Data) => Data;
}

/** What a module can learn of the others as it loads, for options that name their things. */
export interface Loading {
  /** All that the battle's modules define. */
  readonly tokens: readonly Token[];
  /** The id of the module that defines a token. */
  readonly ownerOf: (token: TokenRef) => string | undefined;
  /** Each form's schema, with the fields that the battle's modules add. */
  readonly forms: Forms;
  /** A form's fields, with those that the battle's modules add. */
  readonly fieldsOf: (form: Form) => Shape;
  /** Stops the load, over a mistake at this path in the module's options. */
  readonly reject: (path: Path, message: string) => void;
}

interface Description {
  /** Lower case, with hyphens. */
  readonly id: string;
  /** Change it when the same orders and dice would give other events. */
  readonly version: string;
  /** The release of Enfilade that first had it built in. A plugin leaves this out. */
  readonly since?: string;
  readonly about?: string;
  /** Other names by which a scenario may ask for it. */
  readonly aliases?: readonly string[];
  readonly stage?: Stage;
  /** Ids of modules that come first if they are loaded. */
  readonly after?: readonly string[];
  /** Ids of modules that cannot be loaded with it. */
  readonly conflicts?: readonly string[];
  /** A role, such as `ruleset`, that only one module of a battle may fill. */
  readonly fills?: string;
  /** Roles that some other module must fill. */
  readonly needs?: readonly string[];
  /**
   * That it can end a battle, so that one with no ending may be given it. `lastTurn` names its
   * option, if it has one, for the turn with which the battle ends.
   */
  readonly ends?: { readonly lastTurn?: string };
  /** What it rolls for, by purpose. */
  readonly rolls?: Readonly<Record<string, string>>;
  /** What it asks sides to choose, by purpose. */
  readonly choices?: Readonly<Record<string, string>>;
  /** The events that a setup stands for. Every reducer takes them first, and nothing is logged. */
  readonly opening?: (setup: Data) => readonly Emission<object>[];
  readonly migrations?: readonly Migration[];
  /**
   * Promises that each of its fields that names a unit is declared, and that each id in its text has
   * a `mention`. Without it, any of its text that has a hidden id as a word is taken to name that unit.
   */
  readonly marksUnits?: boolean;
}

/** A rule module, whatever it defines. */
export interface AnyRule extends Description {
  readonly kind: 'rule';
  readonly requires: readonly AnyRule[];
  readonly defines: readonly Token[];
  readonly options: Schema | undefined;
  /** The options that `with` was given. */
  readonly chosen?: unknown;
  readonly rules: (options: never, loading: Loading) => readonly Hook[];
  readonly '~vocabulary'?: unknown;
}

/** A rule module. `Vocabulary` is the orders, fields and events that loading it makes available. */
export interface Rule<Vocabulary = never, Options = never> extends AnyRule {
  readonly '~vocabulary'?: { readonly all: Vocabulary };
  /** The same module with options. */
  with(options: Options): this;
}

/**
 * A module as `defineRule` gives it. A declaration file spells out only what is its `Own`, and
 * refers to a module that it `Requires` by the name of that module's type.
 */
export interface DefinedRule<Own, Requires extends AnyRule, Options> extends Rule<
  Own | VocabularyOf<Requires>,
  Options
> {
  readonly requires: readonly Requires[];
}

/** The orders, fields and events that these modules bring. */
export type VocabularyOf<Rules> = Rules extends {
  readonly '~vocabulary'?: { readonly all: infer Vocabulary };
}
  ? Vocabulary
  : never;

/** What `defineRule` takes. */
export interface RuleDefinition<Defined, Required, Parsed, Typed> extends Description {
  /** Modules that loading this one loads too. */
  readonly requires?: readonly Required[];
  /** The events, orders, fields, state, points, checks, queries and steps that are its own. */
  readonly defines?: readonly Defined[];
  readonly options?: Schema<Parsed, Typed>;
  readonly rules: (options: Frozen<Parsed>, loading: Loading) => readonly Hook[];
}

/** The same module with options that have yet to be checked, as they come from a file. */
export function withOptions<R extends AnyRule>(rule: R, chosen: unknown): R {
  return { ...rule, chosen };
}

/** Defines a rule module. It is a plain value, which any number of battles can share. */
export function defineRule<
  Defined extends Token = never,
  Required extends AnyRule = never,
  Parsed extends object = Record<never, never>,
  Typed = never,
>(
  definition: RuleDefinition<Defined, Required, Parsed, Typed>,
): DefinedRule<Extract<Defined, AnyOrderType | AnyFields | AnyEventType>, Required, Typed> {
  return {
    ...definition,
    kind: 'rule',
    requires: definition.requires ?? [],
    defines: definition.defines ?? [],
    options: definition.options,
    with(options) {
      return withOptions(this, options);
    },
  };
}

/** Whether a value, such as a plugin file's export, is a rule module. */
export function isRule(value: unknown): value is AnyRule {
  return (value as Partial<AnyRule> | undefined)?.kind === 'rule';
}
