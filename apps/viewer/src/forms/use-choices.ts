import { refersTo } from '#internal/engine';
import type { SchemaDescription } from 'enfilade/engine';
import { use } from 'preact/compat';
import { GuideContext, type FieldProps, type Offer } from './guide.ts';
import { optionsOf } from './values.ts';

/** The values that a schema takes, where they can all be listed. */
export function useChoices(
  schema: SchemaDescription,
  path: FieldProps['path'],
): readonly Offer[] | undefined {
  const guide = use(GuideContext);
  const refers = refersTo(schema);
  if (refers !== undefined) return guide.offers?.([...path, 0], refers);
  return optionsOf(schema.takes)?.map((value) => ({ value }));
}
