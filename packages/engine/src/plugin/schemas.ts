import * as z from 'zod/mini';

// Built-in modules use zod/mini, which is a third of zod's weight in a bundle, and these keep it
// readable. A plugin may use either.

/** A schema from `zod` or from `zod/mini`. */
export interface Schema<Output = unknown, Input = unknown> extends z.core.$ZodType<Output, Input> {
  safeParse(
    data: unknown,
    params?: z.core.ParseContext<z.core.$ZodIssue>,
  ): z.core.util.SafeParseResult<NoInfer<Output>>;
}

/** Text for people, such as a reason, which may `mention` units. */
export const prose = z.string().check(z.meta({ prose: true }));

/** A whole number from `least` to `most`. */
export function whole(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

/** Any number from `least` to `most`. */
export function within(least: number, most: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(least), z.lte(most));
}

/** Without this, text in place of a list is also told how many characters to use. */
const IF_LIST: object = { when: ({ value }: z.core.ParsePayload) => Array.isArray(value) };

/** A list of `least` to `most` items. */
export function listOf<Item extends Schema>(
  item: Item,
  least: number,
  most: number,
): z.ZodMiniArray<Item> {
  return z
    .array(item)
    .check(...(least ? [z.minLength(least, IF_LIST)] : []), z.maxLength(most, IF_LIST));
}

type Numbers<Length> = Length extends 2 ? [number, number] : [number, number, number];

/** Two or three numbers of one kind, such as a place: a tuple, without `z.tuple`'s weight in a bundle. */
export function numbers<Length extends 2 | 3>(
  length: Length,
  each: Schema<number, number>,
): z.ZodMiniType<Numbers<Length>, Numbers<Length>> {
  const list: z.ZodMiniType = listOf(each, length, length).check(z.meta({ tuple: true }));
  return list as z.ZodMiniType<Numbers<Length>, Numbers<Length>>;
}

/** The same schema, with the words that `enfilade rules` and editors show for it. */
export function described<S extends z.ZodMiniType>(schema: S, about?: string): S {
  return about === undefined ? schema : schema.check(z.meta({ description: about }));
}

/** The same schema of a list, typed so that it takes and gives a read-only one. */
export function readOnly<Parsed, Typed>(
  schema: z.ZodMiniType<Parsed, Typed>,
): z.ZodMiniType<Readonly<Parsed>, Readonly<Typed>> {
  return schema;
}

/** The same schema, with what a form calls it. Without this, a form goes by the field's name. */
export function labelled<S extends z.ZodMiniType>(schema: S, title: string): S {
  return schema.check(z.meta({ title }));
}

/** A field that may be left out. */
export function optional<S extends Schema>(schema: S, about?: string): z.ZodMiniOptional<S> {
  return described(z.optional(schema), about);
}

/** A field that has this value when it is left out. */
export function defaulted<S extends Schema>(
  schema: S,
  value: z.core.util.NoUndefined<z.output<S>>,
  about?: string,
): z.ZodMiniDefault<S> {
  return described(z._default(schema, value), about);
}
