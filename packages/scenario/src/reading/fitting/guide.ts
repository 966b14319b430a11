import type { Path, Schema } from 'enfilade/engine';
import * as z from 'zod/mini';
import { Lexicon } from './spelling.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type Subschema = JsonSchema | boolean | undefined;

/** What a schema takes at one place, so far as that decides how to read what was typed there. */
export interface Guide {
  /** It takes whatever YAML makes of the text. */
  anything: boolean;
  nothing: boolean;
  boolean: boolean;
  number: 'whole' | 'any' | undefined;
  words: Lexicon;
  readonly texts: TextGuide[];
  readonly lists: ListGuide[];
  readonly mappings: MappingGuide[];
}

export interface TextGuide {
  readonly pattern: RegExp | undefined;
  /** `ship` or `weapon`, if the text names one. */
  readonly refers: unknown;
}

export interface ListGuide {
  /** A tuple's items. */
  readonly first: readonly Guide[];
  readonly rest: Guide;
  readonly least: number;
  readonly most: number;
}

export interface MappingGuide {
  readonly fields: ReadonlyMap<string, Guide>;
  readonly required: readonly string[];
  /** What the schema says that each field is for. */
  readonly about: ReadonlyMap<string, string | undefined>;
  /** The fields' names, or the keys that a record allows. */
  readonly names: Lexicon;
  /** A record's keys, if they are not from a fixed list. */
  readonly keys: Guide | undefined;
  /** The values under keys that are not fields. */
  readonly rest: Guide | undefined;
}

/** What users may write for a schema, as JSON Schema. */
export function jsonSchemaOf(schema: Schema, target: 'draft-07' | 'draft-2020-12'): JsonSchema {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', target });
}

/** The keys that a record's schema gives as `examples`, though it takes others too. */
export function usualKeysOf({ propertyNames }: Readonly<Record<string, unknown>>): string[] {
  return (propertyNames as JsonSchema | undefined)?.examples?.map(String) ?? [];
}

const NO_WORDS = new Lexicon([]);

function patternOf(source: string | undefined): RegExp | undefined {
  try {
    return source === undefined ? undefined : new RegExp(source, 'u');
  } catch {
    // A pattern only guides a choice, and the schema itself has the last word.
    return undefined;
  }
}

class Compiler {
  readonly #guides = new Map<Subschema, Guide>();

  constructor(readonly root: JsonSchema) {}

  guide(schema: Subschema): Guide {
    let guide = this.#guides.get(schema);
    if (guide) return guide;
    const flags = { anything: false, nothing: false, boolean: false, number: undefined };
    guide = { ...flags, words: NO_WORDS, texts: [], lists: [], mappings: [] };
    // It is kept before it is filled in, since a schema may hold itself.
    this.#guides.set(schema, guide);
    for (const option of this.#options(schema)) this.#add(guide, option);
    return guide;
  }

  /** A schema's alternatives, with references followed. */
  #options(schema: Subschema = true): JsonSchema[] {
    if (typeof schema === 'boolean') return schema ? [{}] : [];
    const { $ref, anyOf, oneOf, allOf, ...own } = schema;
    const target = $ref === '#' ? this.root : this.root.$defs?.[$ref?.split('/').at(-1) ?? ''];
    const options = target ? [target] : (anyOf ?? oneOf);
    if (options) {
      return options.flatMap((each) => this.#options(each)).map((each) => ({ ...each, ...own }));
    }
    const parts = (allOf ?? []).flatMap((each) => this.#options(each));
    const joined = parts.reduce(
      (all, part) => ({ ...all, ...part, properties: { ...all.properties, ...part.properties } }),
      own,
    );
    return [joined.type ?? []].flat().length > 1
      ? [joined.type].flat().map((type) => ({ ...joined, type }) as JsonSchema)
      : [joined];
  }

  #add(guide: Guide, option: JsonSchema): void {
    const { type, enum: choices = option.const === undefined ? undefined : [option.const] } =
      option;
    if (choices) {
      const words = choices.filter((choice) => typeof choice === 'string');
      guide.words = new Lexicon([...guide.words.words, ...words]);
      guide.nothing ||= choices.includes(null);
      guide.boolean ||= choices.some((choice) => typeof choice === 'boolean');
      if (choices.some((choice) => typeof choice === 'number')) guide.number = 'any';
    } else if (type === 'string') {
      guide.texts.push({ pattern: patternOf(option.pattern), refers: option.refers });
    } else if (type === 'integer') guide.number ??= 'whole';
    else if (type === 'number') guide.number = 'any';
    else if (type === 'boolean') guide.boolean = true;
    else if (type === 'null') guide.nothing = true;
    else if (type === 'array') guide.lists.push(this.#list(option));
    else if (type === 'object') guide.mappings.push(this.#mapping(option));
    else {
      guide.anything = true;
      guide.lists.push(this.#list({}));
      guide.mappings.push(this.#mapping({}));
    }
  }

  #list({ prefixItems = [], items, minItems, maxItems }: JsonSchema): ListGuide {
    return {
      first: prefixItems.map((item) => this.guide(item)),
      rest: this.guide(Array.isArray(items) ? true : items),
      least: minItems ?? 0,
      most: maxItems ?? Infinity,
    };
  }

  #mapping(option: JsonSchema): MappingGuide {
    const { properties, required = [], propertyNames } = option;
    // A schema that would drop an unknown field in silence is read as one that refuses it.
    const { additionalProperties: others = !properties } = option;
    const fields = new Map(
      Object.entries(properties ?? {}).map(([name, field]) => [name, this.guide(field)]),
    );
    const keys = this.guide(propertyNames);
    const open = others && (keys.anything || keys.texts.length || keys.number);
    return {
      fields,
      required,
      about: new Map(
        Object.entries(properties ?? {}).map(([name, field]) => [
          name,
          (field as JsonSchema).description,
        ]),
      ),
      names: new Lexicon([...fields.keys(), ...keys.words.words, ...usualKeysOf(option)]),
      keys: open ? keys : undefined,
      rest: others ? this.guide(others) : undefined,
    };
  }
}

const GUIDES = new WeakMap<Schema, Guide>();

/** The guide to a module's schema. */
export function guideOf(schema: Schema): Guide {
  let guide = GUIDES.get(schema);
  if (!guide) {
    const root = jsonSchemaOf(schema, 'draft-2020-12');
    GUIDES.set(schema, (guide = new Compiler(root).guide(root)));
  }
  return guide;
}

/** The fields that may stand at a path. */
export function fieldsAt(guide: Guide, [step, ...further]: Path): string[] {
  if (step === undefined) return guide.mappings.flatMap(({ fields }) => [...fields.keys()]);
  const inner =
    typeof step === 'number'
      ? guide.lists.map(({ first, rest }) => first[step] ?? rest)
      : guide.mappings.flatMap(({ fields, rest }) => fields.get(step) ?? rest ?? []);
  return inner.flatMap((each) => fieldsAt(each, further));
}

function wantedList({ least, most, first, rest }: ListGuide): string {
  const item = first[0] ?? rest;
  const length = least === most ? ` of ${least}` : '';
  const plain = !item.anything && !item.lists.length && !item.mappings.length;
  return `a list${length}${plain ? ` in which each is ${wanted(item)}` : ''}`;
}

function wantedMapping({ names: { words }, rest }: MappingGuide): string {
  if (!words.length) return rest ? 'a set of fields' : 'left empty';
  return `a set of fields (${words.slice(0, 8).join(', ')}${words.length > 8 ? ', …' : ''})`;
}

/** What is wanted, in words: `a whole number or text`. */
export function wanted({
  words: { words },
  number,
  boolean,
  texts,
  lists,
  mappings,
}: Guide): string {
  const kinds = [
    words.length && (words.length > 1 ? `one of ${words.join(', ')}` : `"${words[0]}"`),
    number && (number === 'whole' ? 'a whole number' : 'a number'),
    boolean && 'true or false',
    texts[0] && (texts[0].refers ? `a ${texts[0].refers}'s id` : 'text'),
    lists[0] && wantedList(lists[0]),
    mappings[0] && wantedMapping(mappings[0]),
  ];
  return kinds.filter(Boolean).join(', or ') || 'a value';
}
