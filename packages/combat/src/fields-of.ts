import * as z from 'zod/mini';

/**
 * Says that an object holds fields of these forms, or with `state` an entry of each slice. The
 * engine then asks the module that adds each one whether it names a ship.
 */
export const withFieldsOf = <S extends z.ZodMiniType>(schema: S, ...forms: string[]): S =>
  schema.check(z.meta({ fieldsOf: forms }));
