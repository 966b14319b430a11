import type * as z from 'zod/mini';
import type { Frozen } from './frozen.ts';
import { namesInForce } from './names-in-force.ts';
import type { Schema } from './schemas.ts';

/** Schemas by field name. */
export type Shape = Readonly<Record<string, Schema>>;

/** A shape, or a function that makes one out of other forms. */
export type ShapeSource<S extends Shape = Shape> = S | ((form: Forms) => S);

// To zod an empty shape forbids every key, which would forbid the fields joined to it too.
type UnlessEmpty<S, T> = [keyof S] extends [never] ? object : T;
/** A shape's fields once they are parsed. */
export type ParsedOf<S extends Shape> = UnlessEmpty<S, z.output<z.ZodMiniObject<S>>>;
/** A shape's fields as a user types them. */
export type TypedOf<S extends Shape> = UnlessEmpty<S, z.input<z.ZodMiniObject<S>>>;

/** Marks, in a type, the place where loaded modules may add fields to a form. */
export interface Slot<Id extends string, Mode extends 'whole' | 'changes' = 'whole'> {
  readonly '~form'?: { readonly id: Id; readonly mode: Mode };
}

/** An object that users write, such as a ship or an attack, to which any module can add fields. */
export interface Form<Id extends string = string, Parsed = unknown, Typed = unknown> {
  readonly kind: 'form';
  readonly id: Id;
  readonly shape: ShapeSource;
  readonly '~types'?: { readonly parsed: Parsed; readonly typed: Typed };
}

/** The forms of one battle, with the fields of every module loaded. */
export interface Forms {
  /** The whole form, and any fields that this use of it adds. */
  <Id extends string, Parsed, Typed, Extra extends Shape = Record<never, never>>(
    form: Form<Id, Parsed, Typed>,
    extra?: Extra,
  ): z.ZodMiniType<Parsed & ParsedOf<Extra>, Typed & TypedOf<Extra> & Slot<Id>>;
  /** Any of the form's fields but its `id`, with no defaults filled in. An optional one may be `null`. */
  changes<Id extends string, Parsed, Typed, Extra extends Shape>(
    form: Form<Id, Parsed, Typed>,
    extra: Extra,
  ): z.ZodMiniType<
    Record<string, unknown> & ParsedOf<Extra>,
    Partial<Omit<Typed, 'id'>> & TypedOf<Extra> & Slot<Id, 'changes'>
  >;
}

/** A mistake that involves several fields, and the field to point at. */
export interface FieldMistake {
  readonly field: string;
  readonly message: string;
}

/** A module's fields on a form, whatever they are. */
export interface AnyFields {
  readonly kind: 'fields';
  /** The id of the form. */
  readonly id: string;
  readonly shape: ShapeSource;
  readonly check: ((fields: never) => FieldMistake | undefined) | undefined;
}

/** One module's fields on a form. */
export interface Fields<Id extends string, Parsed, Typed> extends AnyFields {
  readonly id: Id;
  readonly '~types'?: { readonly parsed: Parsed; readonly typed: Typed };
  /** Reads these fields, typed, from something made by the form. */
  of(holder: object): Frozen<Parsed>;
}

/** Defines a form and the fields that it always has. */
export function defineForm<const Id extends string, S extends Shape>(
  id: Id,
  shape: ShapeSource<S>,
): Form<Id, ParsedOf<S>, TypedOf<S>> {
  return { kind: 'form', id, shape };
}

/** Adds fields to a form. A schema must accept its own output, since logs keep the output. */
export function defineFields<Id extends string, S extends Shape>(
  form: Form<Id>,
  shape: ShapeSource<S>,
  check?: (fields: Frozen<ParsedOf<S>>) => FieldMistake | undefined,
): Fields<Id, ParsedOf<S>, TypedOf<S>> {
  let defaults: (readonly [string, unknown])[] | undefined;
  const fields: Fields<Id, ParsedOf<S>, TypedOf<S>> = {
    kind: 'fields',
    id: form.id,
    shape,
    check,
    of(given) {
      const lost = namesInForce()?.fields.get(fields);
      const holder = lost
        ? Object.fromEntries(Object.entries(given).filter(([name]) => !lost.includes(name)))
        : given;
      // What was written before a fork added this module lacks its defaults.
      defaults ??= typeof shape === 'function' ? [] : defaultsOf(shape);
      const whole = defaults.every((each) => has(holder, each[0]));
      const filled = whole ? holder : { ...Object.fromEntries(defaults), ...holder };
      return filled as Frozen<ParsedOf<S>>;
    },
  };
  return fields;
}

// Reading a field is several times quicker than `in`.
const has = (holder: object, name: string): boolean =>
  (holder as Record<string, unknown>)[name] !== undefined || name in holder;

function defaultsOf(shape: Shape): (readonly [string, unknown])[] {
  return Object.entries(shape)
    .map(([name, schema]) => [name, schema.safeParse(undefined).data] as const)
    .filter(([, value]) => value !== undefined);
}

/** What a battle starts from. It is empty until a module adds to it. */
export const SetupForm = defineForm('setup', {});
