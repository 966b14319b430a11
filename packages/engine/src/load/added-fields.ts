import type { Forms } from '../plugin/forms.ts';
import type { AnyRule } from '../plugin/rule.ts';
import { shapeFrom } from './form-schemas.ts';

/** The names of the fields that a module adds to the form of this id. */
export const fieldsAddedBy = ({ defines }: AnyRule, form: string, forms: Forms): string[] =>
  defines.flatMap((token) =>
    token.kind === 'fields' && token.id === form ? Object.keys(shapeFrom(token.shape, forms)) : [],
  );
