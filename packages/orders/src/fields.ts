import { kindIn, memoised, type Kind } from '#internal/engine';
import type { SchemaDescription } from 'enfilade/engine';

/** One field, as the lister needs it. */
export interface Field {
  readonly name: string;
  readonly form: string | undefined;
  readonly schema: SchemaDescription;
  readonly required: boolean;
  /** What its value is the id of, if anything. */
  readonly refers: string | undefined;
}

/** What a text is the id of. Homebrew may well name its ships with plain strings. */
export function referentOf(field: string, kind: Kind<'text'> | undefined): string | undefined {
  if (!kind) return undefined;
  const isShip = !kind.examples && (field === 'ship' || field === 'target');
  return kind.refers ?? (isShip ? 'ship' : undefined);
}

/** Ships come first, and then what must be given, since the rest depends on those. */
function rank({ name, required, refers }: Field): number {
  if (name === 'ship') return 0;
  if (refers === 'ship') return required ? 1 : 3;
  return required ? 2 : 4;
}

/** The fields in the order in which they are filled in. */
export const fieldsOf = memoised(({ fields, form, required }: Kind<'fields'>): readonly Field[] =>
  Object.entries(fields)
    .map(([name, schema]) => {
      const refers = referentOf(name, kindIn(schema, 'text'));
      return { name, form, schema, required: required.includes(name), refers };
    })
    .sort((one, other) => rank(one) - rank(other)),
);
