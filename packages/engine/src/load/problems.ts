import * as z from 'zod/mini';
import type { Path } from '../plugin/context.ts';
import { suggest } from './suggest.ts';
import type { Schema } from '../plugin/schemas.ts';

/** One mistake in what a user wrote. The message gives the cause and the way out. */
export interface Problem {
  readonly path: Path;
  readonly message: string;
  /** Set when the path ends in a field, or in a choice among a form's fields, that no loaded module knows. */
  readonly unknownField?: true;
}

/** Limits on a message: the characters of a name and of the whole, and the problems listed. */
const [NAME, MESSAGE, LISTED] = [100, 1000, 20];
/** Unknown fields past this many get no guess at what was meant, which is slow to make. */
const GUESSES = 1000;

/** Text without its middle, if it is too long. So a message keeps its cause and its way out. */
export const abridged = (text: string, most = MESSAGE): string =>
  text.length > most ? `${text.slice(0, most / 2)}…${text.slice(1 - most / 2)}` : text;

const shortKey = (key: Path[number]): Path[number] =>
  typeof key === 'string' ? abridged(key, NAME) : key;

/** The first few problems, and a message that lists them and counts the rest. */
export function firstOf(all: readonly Problem[]): { message: string; problems: Problem[] } {
  const problems = all
    .slice(0, LISTED)
    .map((each) => ({ ...each, path: each.path.map(shortKey), message: abridged(each.message) }));
  const rest = all.length > LISTED ? `\nAnd ${all.length - LISTED} more.` : '';
  return { message: problems.map(showProblem).join('\n') + rest, problems };
}

/** `ships[0].hull: …` */
export function showProblem({ path, message }: Problem): string {
  const place = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${shortKey(key)}`))
    .join('');
  return place ? `${place.replace(/^\./, '')}: ${message}` : message;
}

/** A battle cannot start from these rules, options or ships. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(firstOf(problems).message);
    this.problems = problems;
  }
}

/** Goes by name, so that it holds across two copies of the package. */
export function isSetupError(error: unknown): error is SetupError {
  return (error as Partial<Error> | undefined)?.name === 'SetupError';
}

/** What some loading makes, or else its problems. Any other error is thrown, unless `asProblem` words it. */
export function trySetup<Made>(
  make: () => Made,
  asProblem?: (error: unknown) => Problem,
): { readonly made?: Made; readonly problems: readonly Problem[] } {
  try {
    return { made: make(), problems: [] };
  } catch (error) {
    if (isSetupError(error)) return { problems: error.problems };
    if (!asProblem) throw error;
    return { problems: [asProblem(error)] };
  }
}

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of fields',
  record: 'a set of fields',
};

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (value === null) return 'empty';
  return typeof value === 'object' ? 'a set of fields' : String(value);
}

function bound(origin: string, input: unknown, side: string, limit: unknown): string {
  if (origin === 'string') return `Use ${side} ${limit} character${limit === 1 ? '' : 's'}.`;
  if (Array.isArray(input)) return `This lists ${input.length}, and must list ${side} ${limit}.`;
  return `This is ${show(input)}, and must be ${side} ${limit}.`;
}

/** Our message for one of zod's issues. Each unknown key gets a line, and `problemsIn` splits them. */
function issueInWords(issue: z.core.$ZodRawIssue, guess: typeof suggest): string | undefined {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type': {
      const kind = KINDS[issue.expected] ?? issue.expected;
      if (input === undefined) return `This is missing. Give ${kind}.`;
      return `This is ${show(input)}, and must be ${kind}.`;
    }
    case 'too_small':
      return bound(issue.origin, input, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'too_big':
      return bound(issue.origin, input, issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'invalid_value': {
      const choices = issue.values.map(String);
      if (input === undefined) return `This is missing. Choose from ${choices.join(', ')}.`;
      return `This cannot be ${show(input)}. ${suggest(typeof input === 'string' ? input : '', choices)}`;
    }
    case 'unrecognized_keys': {
      const known = Object.keys((issue.inst as Partial<z.ZodMiniObject> | undefined)?.shape ?? {});
      return issue.keys
        .map((key) => `There is no field ${show(key)} here. ${guess(key, known)}`)
        .join('\n');
    }
    case 'invalid_union':
      return `This is ${show(input)}, which is none of the things that may stand here.`;
    default:
      return undefined;
  }
}

/** Everything that a schema finds wrong with a value, in plain words. */
export function problemsIn(schema: Schema, value: unknown, under: Path = []): Problem[] {
  let guesses = 0;
  const guess: typeof suggest = (key, known) =>
    guesses++ < GUESSES ? suggest(key, known) : 'Take it out.';
  // A finished issue no longer has its schema, so those that name fields are known by their message.
  const ofFields = new Set<string | undefined>();
  const error = (issue: z.core.$ZodRawIssue): string | undefined => {
    const message = issueInWords(issue, guess);
    const choice = issue.code === 'invalid_value' && (issue.inst as z.core.$ZodType | undefined);
    if (choice && z.globalRegistry.get(choice)?.namesFields) ofFields.add(message);
    return message;
  };
  const issues = schema.safeParse(value, { error }).error?.issues ?? [];
  return issues.flatMap((issue): Problem | Problem[] => {
    const path = [...under, ...(issue.path as Path)];
    if (ofFields.has(issue.message)) return { path, message: issue.message, unknownField: true };
    if (issue.code !== 'unrecognized_keys') return { path, message: issue.message };
    const lines = issue.message.split('\n');
    return issue.keys.map((key, at) => ({
      path: [...path, key],
      message: lines[at] ?? issue.message,
      unknownField: true as const,
    }));
  });
}
