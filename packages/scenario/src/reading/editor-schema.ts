import { Correction } from 'enfilade/combat';
import type { AnyRule, Rulebook } from 'enfilade/engine';
import type * as z from 'zod';
import { jsonSchemaOf } from './fitting/guide.ts';
import { READING_LIMITS } from './limits.ts';
import { HEADING } from './read-scenario.ts';
import { Shelf, tryRulebook } from './shelf.ts';

/** A JSON Schema, in draft 7, which editors support best. */
export interface EditorSchema {
  [keyword: string]: unknown;
  properties?: Record<string, EditorSchema>;
  items?: EditorSchema | EditorSchema[];
  anyOf?: EditorSchema[];
  required?: string[];
}

const DRAFT = 'http://json-schema.org/draft-07/schema#';
const NOTHING = { type: 'null' };
const ASIDES = {
  $schema: { type: 'string' },
  parts: { description: 'A place for YAML anchors. It is not read.' },
};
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

const fieldsOf = (
  properties: Record<string, EditorSchema>,
  required: string[] = [],
): EditorSchema => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

function anyOf(options: readonly EditorSchema[]): EditorSchema {
  const distinct = [...new Map(options.map((each) => [JSON.stringify(each), each])).values()];
  return distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? { not: {} });
}

const listOf = (item: EditorSchema): EditorSchema => ({
  anyOf: [{ type: 'array', items: item }, item, NOTHING],
});

/** Ships or weapons: a list, one by itself, or a mapping by id. */
function unitsOf(unit: EditorSchema): EditorSchema {
  const named = { allOf: [unit], anyOf: [{ required: ['id'] }, { required: ['from'] }] };
  return {
    anyOf: [...(listOf(named).anyOf ?? []), { type: 'object', additionalProperties: unit }],
  };
}

/** The fewest rulebooks, each as large as can be, that hold every module between them. */
function rulebooksOf({ rules }: Shelf): Rulebook[] {
  const rulebooks: Rulebook[] = [];
  const rulesetsFirst = rules.toSorted((a, b) => Number(!a.fills) - Number(!b.fills));
  for (const rule of rulesetsFirst) {
    if (rulebooks.some(({ modules }) => modules.some(({ id }) => id === rule.id))) continue;
    const chosen = rulesetsFirst.reduce(
      (sofar, next) => (tryRulebook([...sofar, next]) ? [...sofar, next] : sofar),
      [rule],
    );
    const rulebook = tryRulebook(chosen);
    if (rulebook) rulebooks.push(rulebook);
  }
  return rulebooks;
}

/** Gathers the parts of one schema under its `definitions`. */
class Writer {
  readonly definitions: Record<string, EditorSchema> = {};

  define(name: string, schema: EditorSchema): EditorSchema {
    const key = `${name}.${Object.keys(this.definitions).length}`;
    this.definitions[key] = schema;
    return { $ref: `#/definitions/${key}` };
  }

  /** A module's schema, widened to the forms that the reader takes and that people often type. */
  convert(schema: z.ZodType): EditorSchema {
    const { $schema, ...json } = jsonSchemaOf(schema, 'draft-07');
    const text = JSON.stringify(json);
    if (!text.includes('"$ref":"#')) return widened(json as EditorSchema);
    const home = this.define('shared', {});
    const moved = widened(JSON.parse(text.replaceAll('"$ref":"#', `"$ref":"${home.$ref}`)));
    Object.assign(Object.values(this.definitions).at(-1) ?? {}, moved);
    const { definitions, ...own } = moved;
    return structuredClone(own);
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

/** The item of a list that has been widened. */
const itemOf = (list: EditorSchema | undefined): EditorSchema | undefined =>
  structuredClone([list?.anyOf?.[0]?.items].flat()[0]);

function widened({ refers, id, ...schema }: EditorSchema): EditorSchema {
  for (const keyword of ['properties', 'definitions']) {
    const named = Object.entries((schema[keyword] ?? {}) as Record<string, EditorSchema>);
    if (named.length) schema[keyword] = Object.fromEntries(named.map(([k, v]) => [k, widened(v)]));
  }
  for (const keyword of ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf']) {
    const inner = schema[keyword] as EditorSchema | EditorSchema[] | boolean | undefined;
    if (typeof inner !== 'object') continue;
    schema[keyword] = Array.isArray(inner) ? inner.map(widened) : widened(inner);
  }
  const { type, items, minItems = 0, description } = schema;
  const about = description === undefined ? {} : { description };
  // To an editor a name such as 007 is a number, and "no" may be false.
  if (type === 'string' && !schema.enum && !schema.pattern && schema.const === undefined) {
    return { anyOf: [schema, { type: 'number' }], ...about };
  }
  if (type === 'array' && items && !Array.isArray(items) && Number(minItems) <= 1) {
    return { anyOf: [schema, items], ...about };
  }
  if (type === 'object' && schema.properties) schema.additionalProperties ??= false;
  return schema;
}

function rulesOf(writer: Writer, { rules }: Shelf): EditorSchema {
  const named = rules.flatMap((rule) => {
    const options = rule.options ? writer.convert(rule.options) : fieldsOf({});
    const about = rule.about === undefined ? {} : { description: rule.about };
    return [rule.id, ...(rule.aliases ?? [])].map((name) => ({ name, about, options }));
  });
  const configured = named.map(({ name, about, options }) => [
    name,
    { ...about, anyOf: [options, NOTHING] },
  ]);
  const bare = named.map(({ name, about }) => ({ const: name, ...about }));
  return listOf(writer.define('rule', anyOf([...bare, fieldsOf(Object.fromEntries(configured))])));
}

function ordersOf(writer: Writer, rulebooks: readonly Rulebook[]): EditorSchema {
  const totals = { anyOf: [{ type: 'array', items: { type: 'integer' } }, { type: 'integer' }] };
  const rolls: Record<string, EditorSchema> = {};
  const orders = new Map<string, { description: string; forms: EditorSchema[] }>();
  const bare: EditorSchema[] = [];
  for (const rulebook of rulebooks) {
    for (const { rule } of rulebook.modules) {
      for (const [purpose, description] of Object.entries(rule.rolls ?? {})) {
        rolls[purpose] = { ...totals, description };
      }
    }
    for (const [name, { type, schema }] of rulebook.orders) {
      const { about: description } = type;
      const form = writer.convert(schema);
      if (name === Correction.id) writer.arm(form);
      const optional = schema.safeParse({}).success;
      if (optional) bare.push({ const: name, description });
      const forms = [...(orders.get(name)?.forms ?? []), form, ...(optional ? [NOTHING] : [])];
      orders.set(name, { description, forms });
    }
  }
  const written = fieldsOf({
    ...Object.fromEntries(
      [...orders].map(([name, { description, forms }]) => [name, { ...anyOf(forms), description }]),
    ),
    rolls: {
      type: 'object',
      description: 'Totals thrown at the table, by purpose.',
      properties: rolls,
      additionalProperties: totals,
    },
  });
  return listOf(writer.define('order', anyOf([...bare, { ...written, maxProperties: 2 }])));
}

/** The JSON Schema of a scenario under any of these modules, for completion in editors. */
export function scenarioSchema(rules: readonly AnyRule[]): EditorSchema {
  const shelf = new Shelf(rules);
  const writer = new Writer();
  const rulebooks = rulebooksOf(shelf);
  const setups = rulebooks.map(({ setup }) => writer.convert(setup));
  const ships = setups.map((setup) => {
    const { fields, required } = writer.ship(setup);
    return writer.define('ship', { ...fields, anyOf: [{ required }, { required: ['from'] }] });
  });
  const heading = Object.entries(HEADING).map(([name, schema]) => [name, writer.convert(schema)]);
  const properties = {
    ...ASIDES,
    ...Object.fromEntries(heading),
    rules: { ...rulesOf(writer, shelf), description: 'Rule modules, in any order.' },
    ...Object.assign({}, ...setups.map((setup) => setup.properties)),
    ships: unitsOf(anyOf(ships)),
    orders: { ...ordersOf(writer, rulebooks), description: 'What happens, in order.' },
  };
  const { definitions } = writer;
  const title = 'Enfilade scenario';
  return { $schema: DRAFT, title, ...fieldsOf(properties, ['rules', 'ships']), definitions };
}

/** The JSON Schema of a ship file under any of these modules. */
export function shipFileSchema(rules: readonly AnyRule[]): EditorSchema {
  const writer = new Writer();
  const forms = rulebooksOf(new Shelf(rules)).map(
    ({ setup }) => writer.ship(writer.convert(setup)).fields,
  );
  const about = { ...ASIDES, title: { type: 'string' } };
  const ship = writer.define('ship', anyOf(forms));
  return {
    $schema: DRAFT,
    title: 'Enfilade ship file',
    anyOf: [
      fieldsOf({ ...about, ships: unitsOf(ship) }, ['ships']),
      { type: 'array', items: ship },
      ...forms.map(({ properties }) => fieldsOf({ ...about, ...properties })),
    ],
    definitions: writer.definitions,
  };
}
