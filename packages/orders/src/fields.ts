import type { SchemaDescription, ValueKind } from 'enfilade/engine';

/** An order's fields, or those of one of its parts. */
export type FieldSet = Extract<ValueKind, { readonly kind: 'fields' }>;

/** One field, as the lister needs it. */
export interface Field {
  readonly name: string;
  readonly form: string | undefined;
  readonly schema: SchemaDescription;
  readonly required: boolean;
  /** What its value is the id of, if anything. */
  readonly refers: string | undefined;
}

/** Each set of fields that a schema takes. There are several for a union. */
export const fieldSetsOf = ({ takes }: SchemaDescription): FieldSet[] =>
  takes.filter((kind) => kind.kind === 'fields');

/** What a text is the id of. Homebrew may well name its ships with plain strings. */
export function referentOf(field: string, kind: ValueKind | undefined): string | undefined {
  if (kind?.kind !== 'text') return undefined;
  const isShip = !kind.examples && (field === 'ship' || field === 'target');
  return kind.refers ?? (isShip ? 'ship' : undefined);
}

/** Ships come first, and then what must be given, since the rest depends on those. */
function rank({ name, required, refers }: Field): number {
  if (name === 'ship') return 0;
  if (refers === 'ship') return required ? 1 : 3;
  return required ? 2 : 4;
}

const SORTED = new WeakMap<FieldSet, readonly Field[]>();

/** The fields in the order in which they are filled in. */
export function fieldsOf(set: FieldSet): readonly Field[] {
  const fields =
    SORTED.get(set) ??
    Object.entries(set.fields)
      .map(([name, schema]) => ({
        name,
        form: set.form,
        schema,
        required: set.required.includes(name),
        refers: referentOf(
          name,
          schema.takes.find((kind) => kind.kind === 'text'),
        ),
      }))
      .sort((one, other) => rank(one) - rank(other));
  SORTED.set(set, fields);
  return fields;
}
