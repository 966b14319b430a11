import * as z from 'zod/mini';
import { shapeFrom } from '../load/form-schemas.ts';
import { memoised } from '../load/memoised.ts';
import type { Module } from '../load/module.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Schema } from '../plugin/schemas.ts';

/** A schema, if there is one, and the module that wrote it. */
export interface Declaration {
  readonly schema?: z.core.$ZodType | undefined;
  readonly owner: Module | undefined;
}

/** What a schema says of units, and the parts of its definition that lead to the schemas within. */
export interface SchemaFacts {
  readonly refers?: string;
  /** An id that, unlike one that `refers`, need not be of a unit that the battle has now. */
  readonly unitId?: boolean;
  readonly prose?: boolean;
  /** The form that it is. */
  readonly form?: string;
  /** The forms whose fields it holds without listing them. `state` stands for the slices, by id. */
  readonly fieldsOf?: readonly string[];
  readonly type?: string;
  readonly innerType?: z.core.$ZodType;
  readonly out?: z.core.$ZodType;
  readonly getter?: () => z.core.$ZodType;
  readonly options?: readonly z.core.$ZodType[];
  readonly element?: z.core.$ZodType;
  readonly items?: readonly z.core.$ZodType[];
  readonly keyType?: z.core.$ZodType;
  readonly valueType?: z.core.$ZodType;
  readonly shape?: Readonly<Record<string, z.core.$ZodType>>;
}

/** The facts of the schema that this value fits, inside any wrappers and among any alternatives. */
export function schemaFactsOf(schema: z.core.$ZodType | undefined, value: unknown): SchemaFacts {
  if (!schema) return {};
  const meta = z.globalRegistry.get(schema);
  const def: SchemaFacts = schema._zod.def;
  const inner =
    def.innerType ??
    def.out ??
    def.getter?.() ??
    def.options?.find((option) => z.safeParse(option, value).success);
  return { ...(inner ? schemaFactsOf(inner, value) : def), ...meta };
}

/** A field of a form, or with `state` a slice, as the module that adds it has declared it. */
export function declaredField(
  rulebook: Rulebook,
  form: string,
  name: string,
): Declaration | undefined {
  for (const owner of rulebook.modules) {
    for (const token of owner.defines) {
      if (token.kind === 'state' && form === 'state' && token.id === name) {
        return { owner, schema: (token as { readonly references?: Schema }).references };
      }
      if ((token.kind !== 'form' && token.kind !== 'fields') || token.id !== form) continue;
      const shape = shapeFrom(token.shape, rulebook.forms);
      if (rulebook.taken.isLeftOut(token, name)) continue;
      if (Object.hasOwn(shape, name)) return { owner, schema: shape[name] };
    }
  }
  return undefined;
}

/** Whether the module with this id has said that it declares and marks every unit that it names. */
export const marksUnits = ({ modules }: Rulebook, id: unknown): boolean =>
  modules.some((module) => module.id === id && module.rule.marksUnits);

const ANSWERS = ['answer', 'veto', 'modify', 'provide', 'replace'] as const;

const allAnswersAreMarked = memoised((rulebook: Rulebook) =>
  rulebook.modules
    .flatMap(({ defines }) => defines)
    .flatMap(({ id }) => ANSWERS.flatMap((kind) => rulebook.hooksOn(id)[kind]))
    .every(({ module }) => module.rule.marksUnits),
);

/**
 * Whether all the text that this module logs is sure to be marked. It may repeat what another
 * module has answered, so one that answers without marking puts all of it in doubt.
 */
export const isMarked = (rulebook: Rulebook, author: string): boolean =>
  allAnswersAreMarked(rulebook) && marksUnits(rulebook, author);

export const eventDeclaration = (rulebook: Rulebook, id: string): Declaration => ({
  schema: rulebook.events.get(id)?.schema,
  owner: rulebook.ownerOf({ kind: 'event', id }),
});

export function orderDeclaration({ orders }: Rulebook, id: string): Declaration {
  const { schema, module } = orders.get(id) ?? {};
  return { schema, owner: module };
}
