import type { Data, RuleRecord } from 'enfilade/event-log';
import * as z from 'zod/mini';
import type { AnyRule, Token } from '../plugin/rule.ts';
import type { Listed } from './load-order.ts';
import { plain } from './plain.ts';
import { problemsIn, SetupError } from './problems.ts';

/** A module as one battle has it. */
export interface Module extends Listed {
  readonly id: string;
  /** Its place in the load order. */
  readonly rank: number;
  /** Whether it is a ruleset or something under one, as against an optional rule. */
  readonly core: boolean;
  readonly options: Data;
  /** What it defines, by the ids that those have in this battle. @internal */
  readonly defines: readonly Token[];
}

/** The releases whose logs do not say which of their modules are plugins. */
const WITHOUT_ORIGINS = ['0.1.0', '0.2.0'];

/** Where a log says that a module came from. */
export function originOf({ since }: AnyRule): RuleRecord['origin'] {
  if (!since) return 'plugin';
  return WITHOUT_ORIGINS.includes(since) ? undefined : 'built-in';
}

/** A module as a log names it. */
export function recordOf({ id, rule, options }: Module): RuleRecord {
  const origin = originOf(rule);
  return { id, version: rule.version, ...(origin && { origin }), options };
}

const NO_OPTIONS = z.strictObject({});

/** A listed module's options, with their defaults. Throws a `SetupError` if they do not fit. */
export function optionsOf({ rule, index }: Listed): Data {
  const declared = rule.options ?? NO_OPTIONS;
  // A misspelt option must not be dropped in silence.
  const def = declared._zod.def as z.core.$ZodObjectDef;
  const open = def.type === 'object' && !def.catchall;
  const schema = open
    ? z.clone(declared as z.ZodMiniObject, { ...def, catchall: z.never() })
    : declared;
  const chosen = rule.chosen ?? {};
  const parsed = schema.safeParse(chosen);
  if (parsed.success) return plain(parsed.data as Data);
  throw new SetupError(problemsIn(schema, chosen, ['rules', index, rule.id]));
}
