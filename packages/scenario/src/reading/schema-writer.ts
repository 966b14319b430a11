import type { Schema } from 'enfilade/engine';
import { jsonSchemaOf, usualKeysOf } from './fitting/guide.ts';
import { READING_LIMITS } from './limits.ts';

/** A JSON Schema, in draft 7, which editors support best. */
export interface EditorSchema {
  [keyword: string]: unknown;
  properties?: Record<string, EditorSchema>;
  items?: EditorSchema | EditorSchema[];
  anyOf?: EditorSchema[];
  required?: string[];
}

export const NOTHING = { type: 'null' };
const SUBSCHEMAS = ['items', 'additionalProperties', 'propertyNames', 'anyOf', 'oneOf', 'allOf'];
const FROM = {
  type: 'string',
  description:
    'A ship file to take fields from, as "ships/lancer.yaml" or "ships/fleet.yaml#lancer".',
};
const COUNT = {
  type: 'integer',
  minimum: 1,
  maximum: READING_LIMITS.weapons,
  description: 'This many of the weapon, with ids that end in -1, -2 and so on.',
};

export const fieldsOf = (
  properties: Record<string, EditorSchema>,
  required: string[] = [],
): EditorSchema => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

export function anyOf(options: readonly EditorSchema[]): EditorSchema {
  const distinct = [...new Map(options.map((each) => [JSON.stringify(each), each])).values()];
  return distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? { not: {} });
}

export const listOf = (item: EditorSchema): EditorSchema => ({
  anyOf: [{ type: 'array', items: item }, item, NOTHING],
});

/** Ships or weapons: a list, one by itself, or a mapping by id. */
export function unitsOf(unit: EditorSchema): EditorSchema {
  const named = { allOf: [unit], anyOf: [{ required: ['id'] }, { required: ['from'] }] };
  return {
    anyOf: [...(listOf(named).anyOf ?? []), { type: 'object', additionalProperties: unit }],
  };
}

/** A module's schema, widened to the forms that the reader takes and that people often type. */
function widened({ refers, entrywise, id, ...schema }: EditorSchema): EditorSchema {
  const usual = usualKeysOf(schema);
  for (const keyword of ['properties', 'definitions']) {
    const named = Object.entries((schema[keyword] ?? {}) as Record<string, EditorSchema>);
    const wide = named.map(([name, each]) => [name, widened(each)]);
    if (named.length) schema[keyword] = Object.fromEntries(wide);
  }
  for (const keyword of SUBSCHEMAS) {
    const inner = schema[keyword] as EditorSchema | EditorSchema[] | boolean | undefined;
    if (typeof inner !== 'object') continue;
    schema[keyword] = Array.isArray(inner) ? inner.map(widened) : widened(inner);
  }

  const { type, items, minItems = 0, description, additionalProperties } = schema;
  const about = description === undefined ? {} : { description };
  // To an editor, a name such as 007 is a number.
  if (type === 'string' && !schema.enum && !schema.pattern && schema.const === undefined) {
    return { anyOf: [schema, { type: 'number' }], ...about };
  }
  if (type === 'array' && items && !Array.isArray(items) && Number(minItems) <= 1) {
    return { anyOf: [schema, items], ...about };
  }
  if (type === 'object' && schema.properties) schema.additionalProperties ??= false;
  const offered = Object.fromEntries(
    usual.map((key) => [key, additionalProperties as EditorSchema]),
  );
  return usual.length ? { properties: offered, ...schema } : schema;
}

/** The item of a list that has been widened. */
const itemOf = (list: EditorSchema | undefined): EditorSchema | undefined =>
  structuredClone([list?.anyOf?.[0]?.items].flat()[0]);

/** Gathers the parts of one schema under its `definitions`. */
export class SchemaWriter {
  readonly definitions: Record<string, EditorSchema> = {};

  /** Gives a reference to the schema, which is made knowing where it will stand. */
  define(name: string, schema: EditorSchema | ((home: string) => EditorSchema)): EditorSchema {
    const key = `${name}-${Object.keys(this.definitions).length + 1}`;
    const $ref = `#/definitions/${key}`;
    this.definitions[key] = typeof schema === 'function' ? schema($ref) : schema;
    return { $ref };
  }

  convert(schema: Schema): EditorSchema {
    const { $schema, ...json } = jsonSchemaOf(schema, 'draft-07');
    const text = JSON.stringify(json);
    const movedTo = (home: string): EditorSchema =>
      widened(JSON.parse(text.replaceAll('"$ref":"#', `"$ref":"${home}`)));
    // A schema that refers to its own parts needs a copy that stays in one place.
    const home = text.includes('"$ref":"#') ? this.define('shared', movedTo).$ref : '#';
    const { definitions, ...own } = movedTo(String(home));
    return own;
  }

  /** Gives a ship's weapons, or those of a `set` order, their `count`. */
  arm({ properties }: EditorSchema): void {
    const weapon = itemOf(properties?.weapons);
    if (!properties || !weapon) return;
    weapon.properties = { count: COUNT, ...weapon.properties };
    weapon.required = weapon.required?.filter((name) => name !== 'id') ?? [];
    properties.weapons = unitsOf(this.define('weapon', weapon));
  }

  /** A ship's fields, none of them required, and those that a whole ship needs. */
  ship(setup: EditorSchema): { fields: EditorSchema; required: string[] } {
    const { required = [], ...fields } = itemOf(setup.properties?.ships) ?? {};
    fields.properties = { from: FROM, ...fields.properties };
    this.arm(fields);
    return { fields, required: required.filter((name) => name !== 'id') };
  }
}
