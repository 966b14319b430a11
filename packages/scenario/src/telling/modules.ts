import { HOOK_SLOTS, shapeFrom } from '#internal/engine';
import {
  optional,
  Rulebook,
  type AnyRule,
  type Form,
  type Forms,
  type Hook,
  type Schema,
  type Shape,
  type Token,
} from 'enfilade/engine';
import * as z from 'zod/mini';
import { describeFields, type FieldDescription } from './fields.ts';

/** Something that a module defines, and what it is for. */
export interface TokenDescription {
  readonly id: string;
  readonly about: string;
}

/** All that a module offers, drawn from its own definitions. */
export interface RuleDescription extends TokenDescription {
  readonly version: string;
  readonly aliases: readonly string[];
  readonly requires: readonly string[];
  readonly conflicts: readonly string[];
  readonly options: readonly FieldDescription[];
  readonly orders: readonly (TokenDescription & { readonly fields: readonly FieldDescription[] })[];
  /** The fields that it adds to ships, weapons and others' orders. */
  readonly fields: readonly {
    readonly form: string;
    readonly fields: readonly FieldDescription[];
  }[];
  readonly events: readonly TokenDescription[];
  readonly topics: readonly TokenDescription[];
  /** Which of its events it counts as which topic. */
  readonly counts: readonly { readonly event: string; readonly as: string }[];
  readonly points: readonly TokenDescription[];
  readonly checks: readonly TokenDescription[];
  readonly queries: readonly TokenDescription[];
  readonly steps: readonly TokenDescription[];
  readonly phases: readonly TokenDescription[];
  readonly rolls: readonly TokenDescription[];
  readonly choices: readonly TokenDescription[];
  /** What it hooks under its default options. */
  readonly hooks: readonly { readonly hook: Hook['kind']; readonly on: readonly string[] }[];
}

/** Forms with their own fields only: what a module adds to one is described with that module. */
const bareForms: Forms = Object.assign(
  (form: Form, extra?: Shape): Schema =>
    z.object({ ...shapeFrom(form.shape, bareForms), ...extra }),
  {
    changes: (form: Form, extra: Shape): Schema =>
      z.object({ ...extra, '…': optional(z.unknown(), `Any fields of a ${form.id}.`) }),
  },
) as Forms;

/** What one loaded module hooks, by kind of hook. */
export function hooksOf(rulebook: Rulebook, id: string): RuleDescription['hooks'] {
  const tokens = new Set(rulebook.tokens.map(({ id }) => id));
  return HOOK_SLOTS.flatMap((kind) => {
    const on = [...tokens].filter((token) =>
      rulebook.hooks(kind, token).some(({ module }) => module.id === id),
    );
    return on.length ? { hook: kind === 'vet' ? 'veto' : kind, on } : [];
  });
}

/** A module that cannot load without options has no hooks to show. */
function defaultHooks(rule: AnyRule): RuleDescription['hooks'] {
  if (rule.options?.safeParse({}).error) return [];
  return hooksOf(new Rulebook([rule], { partial: true }), rule.id);
}

const purposes = (listed: Readonly<Record<string, string>> = {}): TokenDescription[] =>
  Object.entries(listed).map(([id, about]) => ({ id, about }));

/** A module's options, orders, fields, events, topics, points, checks, queries, steps, phases and rolls. */
export function describeRule(rule: AnyRule): RuleDescription {
  const { id, version, about = '', aliases = [], conflicts = [], defines } = rule;
  const shapes = defines.filter((token) => token.kind === 'fields' || token.kind === 'form');
  const defined = (kind: Token['kind']): TokenDescription[] =>
    defines.flatMap((token) =>
      token.kind === kind && 'about' in token ? { id: token.id, about: token.about } : [],
    );
  return {
    id,
    version,
    about,
    aliases,
    conflicts,
    requires: rule.requires.map((each) => each.id),
    options: describeFields(rule.options),
    orders: defines.flatMap((token) => {
      if (token.kind !== 'order') return [];
      const schema = typeof token.schema === 'function' ? token.schema(bareForms) : token.schema;
      return { id: token.id, about: token.about, fields: describeFields(schema) };
    }),
    fields: [...new Set(shapes.map(({ id }) => id))].map((form) => ({
      form,
      fields: shapes
        .filter(({ id }) => id === form)
        .flatMap(({ shape }) => describeFields(z.object(shapeFrom(shape, bareForms)))),
    })),
    events: defined('event'),
    topics: defined('topic'),
    counts: defines.flatMap((token) =>
      token.kind === 'reading' ? { event: token.event, as: token.topic.id } : [],
    ),
    points: defined('point'),
    checks: defined('check'),
    queries: defined('query'),
    steps: defined('step'),
    phases: defined('phase'),
    rolls: purposes(rule.rolls),
    choices: purposes(rule.choices),
    hooks: defaultHooks(rule),
  };
}
