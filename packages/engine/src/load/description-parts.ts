import type { Path } from '../plugin/context.ts';
import type { SchemaDescription, ValueKind } from './describe-schema.ts';

// How the file reader, the order lister and the page's forms find their way in a description.

/** The kind of value with this name, such as `Kind<'list'>`. */
export type Kind<Name> = Extract<ValueKind, { readonly kind: Name }>;

/** Each kind of that name that a schema takes. There are several for a union. */
export const kindsIn = <Name extends ValueKind['kind']>(
  schema: SchemaDescription | undefined,
  name: Name,
): Kind<Name>[] => schema?.takes.filter((each): each is Kind<Name> => each.kind === name) ?? [];

/** The first kind of that name that a schema takes. */
export const kindIn = <Name extends ValueKind['kind']>(
  schema: SchemaDescription | undefined,
  name: Name,
): Kind<Name> | undefined => schema?.takes.find((each): each is Kind<Name> => each.kind === name);

/** What a schema's text is the id of, such as `ship`. */
export const refersTo = (schema: SchemaDescription | undefined): string | undefined =>
  kindsIn(schema, 'text').find(({ refers }) => refers)?.refers;

/** What stands at one place of a list or a tuple. */
export const itemOf = ({ first, items }: Kind<'list'>, at: number): SchemaDescription =>
  first[at] ?? items;

/** What stands under a name in a set of fields, or under a key of a record. */
export const fieldOf = (
  { fields, record }: Kind<'fields'>,
  name: string,
): SchemaDescription | undefined => (Object.hasOwn(fields, name) ? fields[name] : record?.values);

/** What may stand at a path: one description for each way through the unions on it. */
export function partsAt(schema: SchemaDescription, [step, ...further]: Path): SchemaDescription[] {
  if (step === undefined) return [schema];
  const inner =
    typeof step === 'number'
      ? kindsIn(schema, 'list').map((list) => itemOf(list, step))
      : kindsIn(schema, 'fields').flatMap((set) => fieldOf(set, step) ?? []);
  return inner.flatMap((each) => partsAt(each, further));
}

/** The sets of fields that may stand at a path. */
export const fieldSetsAt = (schema: SchemaDescription, path: Path = []): Kind<'fields'>[] =>
  partsAt(schema, path).flatMap((part) => kindsIn(part, 'fields'));
