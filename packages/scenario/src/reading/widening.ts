import { WeaponForm } from 'enfilade/combat';
import { isData, type Rulebook, type Schema } from 'enfilade/engine';
import * as z from 'zod/mini';
import { READING_LIMITS } from './limits.ts';
import { isWholeShip } from './rules-at-hand.ts';

/** A JSON Schema, in draft 7, which editors support best. */
export interface EditorSchema {
  [keyword: string]: unknown;
  properties?: Record<string, EditorSchema>;
  items?: EditorSchema | EditorSchema[];
  anyOf?: EditorSchema[];
  required?: string[];
}

/** The keywords that hold plain values, and those that hold schemas. */
const PLAIN = `$schema $ref description default examples type enum const required pattern minimum
  maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems`.split(/\s+/);
const NESTING =
  'not anyOf oneOf allOf items additionalItems additionalProperties propertyNames'.split(' ');
const FROM = {
  description:
    'A ship file or a log to take fields from, as "ships/fleet.yaml#lancer". With "file" and "side", a whole fleet.',
  anyOf: [
    { type: 'string' },
    {
      type: 'object',
      properties: {
        file: { type: 'string', description: 'A ship file or a log.' },
        side: {
          type: ['string', 'number'],
          description: 'Whose ships to take, as the file names it.',
        },
        ships: {
          type: 'object',
          additionalProperties: { type: 'object' },
          description: 'Fields for single ships, by id.',
        },
      },
      required: ['file'],
      additionalProperties: false,
    },
  ],
};
const COUNT = {
  type: 'integer',
  minimum: 1,
  maximum: READING_LIMITS.weapons,
  description: 'This many of the weapon, with ids that end in -1, -2 and so on.',
};

/** Refers to a list's item, which is written once in `definitions`: as it is, or as a weapon. */
type Define = (item: EditorSchema, isWeapon: boolean) => EditorSchema;

/** A weapon of a ship may have a `count`, and may have its id as its key. */
function counted({ properties, required }: EditorSchema): EditorSchema {
  return {
    type: 'object',
    properties: { count: COUNT, ...properties },
    required: required?.filter((name) => name !== 'id') ?? [],
    additionalProperties: false,
  };
}

/** Ships or weapons: a list, one by itself, none, or a mapping by id. */
function unitsOf(unit: EditorSchema): EditorSchema[] {
  const named = { allOf: [unit], anyOf: [{ required: ['id'] }, { required: ['from'] }] };
  const byId = { type: 'object', additionalProperties: unit };
  return [{ type: 'array', items: named }, named, { type: 'null' }, byId];
}

/** A list of one may be written without its brackets. */
function widenList(list: EditorSchema, ofWeapons: boolean, define: Define): void {
  const { type, items = {}, minItems = 0, maxItems } = list;
  if (Array.isArray(items) || Number(minItems) > 1) return;
  const item = define(items, ofWeapons);
  const plain = [{ type, items: item, minItems, maxItems }, item];
  list.anyOf = ofWeapons || list.ofShips ? unitsOf(item) : plain;
  for (const moved of ['type', 'items', 'minItems', 'maxItems'])
    Reflect.deleteProperty(list, moved);
}

/** Apart, each side of an intersection would refuse the other's fields. */
function joinObjects(both: EditorSchema): void {
  const sides = (both.allOf ?? []) as EditorSchema[];
  if (!sides.length || !sides.every(({ properties }) => properties)) return;
  const properties = Object.assign({}, ...sides.map((side) => side.properties));
  const required = [...new Set(sides.flatMap((side) => side.required ?? []))];
  Object.assign(both, { type: 'object', properties, required, allOf: undefined });
}

/** Unknown fields are refused, a record offers its usual keys, and a ship may be `from` a file. */
function widenObject(set: EditorSchema, rulebooks: readonly Rulebook[]): void {
  const { properties, required = [], additionalProperties = !properties } = set;
  const keys = (set.propertyNames ?? {}) as EditorSchema;
  const usual = [keys, ...(keys.anyOf ?? [])].flatMap((each) => each.examples ?? each.enum ?? []);
  const offered = Object.fromEntries(usual.map((name) => [name, additionalProperties]));
  Object.assign(set, { additionalProperties, properties: { ...offered, ...properties } });
  if (!properties || set.anyOf) return;
  if (!rulebooks.some((each) => isWholeShip(each, properties))) return;
  set.properties = { from: FROM, ...properties };
  set.anyOf = [{ required }, { required: ['from'] }];
  delete set.required;
}

/** A copy without other keywords, such as `refers`, for which a strict validator would refuse it. */
function trimmed(json: unknown): unknown {
  if (!isData(json)) return Array.isArray(json) ? json.map(trimmed) : json;
  const kept = Object.entries(json).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (key === 'properties' || key === 'definitions') {
      const named = Object.entries(value as object).map(([name, each]) => [name, trimmed(each)]);
      return [[key, Object.fromEntries(named)]];
    }
    if (NESTING.includes(key)) return [[key, trimmed(value)]];
    return PLAIN.includes(key) ? [[key, value]] : [];
  });
  return Object.fromEntries(kept);
}

/**
 * zod's JSON Schema of a file, widened to the shorthand that the reader takes.
 * A list with `ofShips` in its meta may be a mapping by id.
 */
export function editorSchemaOf(
  title: string,
  file: Schema,
  rulebooks: readonly Rulebook[],
): EditorSchema {
  const items: EditorSchema[] = [];
  const parts: Record<string, EditorSchema> = {};
  const define: Define = (item, isWeapon) => {
    if (!items.includes(item)) items.push(item);
    const name = `${isWeapon ? 'weapon' : 'item'}-${items.indexOf(item)}`;
    parts[name] = isWeapon ? counted(item) : item;
    return { $ref: `#/definitions/${name}` };
  };
  // Two plugins may give a schema the same `id`, which zod refuses within one file.
  const get = (schema: Schema): object => ({ ...z.globalRegistry.get(schema), id: undefined });
  const whole = z.toJSONSchema(file, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    metadata: Object.assign(z.registry<Record<string, unknown>>(), { get }),
    // A wrapper such as `optional` comes here with what it wraps already widened.
    override({ zodSchema: { _zod }, jsonSchema, path }) {
      const [json, { def }] = [jsonSchema as EditorSchema, _zod];
      // To an editor, a name such as 007 is a number.
      if (def.type === 'string' && !json.pattern && !json.allOf) json.type = ['string', 'number'];
      // Once widened, two alternatives may both fit.
      if (def.type === 'union' && !json.anyOf) {
        Object.assign(json, { anyOf: json.oneOf, oneOf: undefined });
      }
      if (def.type === 'intersection') joinObjects(json);
      if (json.type === 'object') widenObject(json, rulebooks);
      if (json.type === 'array' && def.type === 'array') {
        const { form } = z.globalRegistry.get(def.element) ?? {};
        widenList(json, path.at(-1) === 'weapons' && form === WeaponForm.id, define);
      }
    },
  });
  const definitions = { ...(whole.definitions as object), ...parts };
  return { title, ...(trimmed({ ...whole, definitions }) as EditorSchema) };
}
