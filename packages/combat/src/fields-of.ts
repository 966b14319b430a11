import { defineQuery, type Form, type Loading, type Shape, type View } from 'enfilade/engine';
import * as z from 'zod/mini';

/**
 * Says that an object holds fields of these forms, or with `state` an entry of each slice. The
 * engine then asks the module that adds each one whether it names a ship.
 */
export const withFieldsOf = <S extends z.ZodMiniType>(schema: S, ...forms: string[]): S =>
  schema.check(z.meta({ fieldsOf: forms }));

export const FormFields = defineQuery<void, Loading['fieldsOf']>(
  'form-fields',
  'What gives the fields that the loaded modules put on a form.',
);

/** A form's fields, with those that the battle's modules add. */
export const loadedFields = ({ get }: View, form: Form): Shape =>
  get(FormFields, undefined)[0]?.(form) ?? {};
