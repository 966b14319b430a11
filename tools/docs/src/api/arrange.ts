import {
  Comment,
  ReferenceReflection,
  ReflectionGroup,
  UnknownType,
  type DeclarationReflection,
  type ParameterReflection,
  type SomeType,
} from 'typedoc';
import { TITLES, topicOf } from './topics.ts';

/** What `defineEvent` and its like give. Any other export has none of these. */
export interface Token {
  readonly kind?: string;
  readonly id?: string;
  readonly about?: string;
}

/** The declaration itself, where another subpath exports it too. */
const declared = (entry: DeclarationReflection): DeclarationReflection =>
  entry instanceof ReferenceReflection
    ? (entry.getTargetReflectionDeep() as DeclarationReflection)
    : entry;

/** A comment that opens as "The order `salvo`" does. */
const NAMES_ITSELF = /^The \w+ `/;

/** Adds a token's id to its comment, and lets its `about` stand for a comment that it lacks. */
function describe(entry: DeclarationReflection, { kind, id, about }: Token): void {
  if (!kind || !id) return;
  entry.comment ??= new Comment(about ? [{ kind: 'text', text: about }] : []);
  if (!entry.comment.summary.length) return;
  if (!NAMES_ITSELF.test(Comment.combineDisplayParts(entry.comment.summary))) {
    entry.comment.summary.unshift({ kind: 'text', text: `The ${kind} \`${id}\`. ` });
  }
  // A module's type repeats all that it defines, over hundreds of lines.
  if (kind === 'rule') entry.type = new UnknownType('Rule<…>');
}

/** Types that only trim or freeze their first argument, which says more than they do. */
const WRAPPERS = ['Pick', 'Omit', 'Partial', 'Readonly', 'Frozen', 'NoInfer'];

/** A parameter's name for a value of this type: `view` for a `View`, or else its fields. */
function nameFor(type: SomeType | undefined): string {
  if (type?.type === 'intersection' || type?.type === 'union') return nameFor(type.types[0]);
  if (type?.type === 'reflection') {
    return `{ ${(type.declaration.children ?? []).map(({ name }) => name).join(', ')} }`;
  }
  if (type?.type !== 'reference') return 'value';
  if (WRAPPERS.includes(type.name)) return nameFor(type.typeArguments?.[0]);
  if (type.name.endsWith('Options')) return 'options';
  return type.name.replace(/^(?:Any)?(.)/, (_, first: string) => first.toLowerCase());
}

/** A destructured parameter has no name in the source, so it takes one from its type. */
export function nameParameter(parameter: ParameterReflection): void {
  if (parameter.name === '__namedParameters') parameter.name = nameFor(parameter.type);
}

/** Whether the reference says what this export is. */
export function isDescribed(entry: DeclarationReflection): boolean {
  const own = declared(entry);
  return [own, ...(own.signatures ?? [])].some(({ comment }) => comment?.summary.length);
}

/** Sorts a subpath's exports into topics: the most used first, then values before types. */
export function arrange(
  page: DeclarationReflection,
  values: Readonly<Record<string, Token | undefined>>,
  usesOf: (name: string) => number,
): void {
  const entries = page.children ?? [];
  const isValue = (name: string): number => Number(name in values);
  entries.sort(({ name: a }, { name: b }) => usesOf(b) - usesOf(a) || isValue(b) - isValue(a));

  const groups = new Map(TITLES.map((title) => [title, new ReflectionGroup(title, page)]));
  for (const entry of entries) {
    const value = values[entry.name];
    if (value) describe(entry, value);
    const file = declared(entry).sources?.[0]?.fullFileName ?? '';
    groups.get(topicOf(file, value))?.children.push(entry);
  }
  page.groups = [...groups.values()].filter(({ children }) => children.length);
}
