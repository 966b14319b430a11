import type { SchemaDescription, ValueKind } from 'enfilade/engine';
import { READING_LIMITS } from './limits.ts';
import { fieldOf, fieldSetsAt, namesOf, type Kind } from './values/wanted.ts';

/** A JSON Schema, in draft 7, which editors support best. */
export interface EditorSchema {
  [keyword: string]: unknown;
  properties?: Record<string, EditorSchema>;
  items?: EditorSchema | EditorSchema[];
  anyOf?: EditorSchema[];
  required?: string[];
}

export const NOTHING = { type: 'null' };
export const FROM = {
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

export function objectOf(
  properties: Record<string, EditorSchema> = {},
  required: string[] = [],
): EditorSchema {
  return { type: 'object', properties, required, additionalProperties: false };
}

export const listOf = (item: EditorSchema): EditorSchema[] => [
  { type: 'array', items: item },
  item,
  NOTHING,
];

/** Ships or weapons: a list, one by itself, or a mapping by id. */
export function unitsOf(unit: EditorSchema): EditorSchema {
  const named = { allOf: [unit], anyOf: [{ required: ['id'] }, { required: ['from'] }] };
  return { anyOf: [...listOf(named), { type: 'object', additionalProperties: unit }] };
}

export const requiredBesidesId = ({ required }: Kind<'fields'>): string[] =>
  required.filter((name) => name !== 'id');

/** Writes descriptions as JSON Schema, widened to the forms that people often type. */
export class SchemaWriter {
  readonly definitions: Record<string, EditorSchema> = {};
  readonly #references = new Map<object, EditorSchema>();

  /** `isShip` tells the fields of a whole ship, which are written as in `ships`. */
  constructor(private readonly isShip?: (set: Kind<'fields'>) => boolean) {}

  /** Writes a part once, and refers to it. So a part may hold itself. */
  define(name: string, write: () => EditorSchema, part: object = write): EditorSchema {
    const known = this.#references.get(part);
    if (known) return known;
    const key = `${name}-${this.#references.size + 1}`;
    const reference = { $ref: `#/definitions/${key}` };
    this.#references.set(part, reference);
    this.definitions[key] = write();
    return reference;
  }

  write({ takes, about, default: fallback }: SchemaDescription): EditorSchema {
    const anyOf = takes.flatMap<EditorSchema>((each) => this.#kind(each));
    return { ...(anyOf.length ? { anyOf } : { not: {} }), description: about, default: fallback };
  }

  /** A set of fields, or a record with its usual keys on offer. */
  fields(set: Kind<'fields'>): EditorSchema {
    const { record, required } = set;
    const named = namesOf(set).words.map((name) => [
      name,
      this.write(fieldOf(set, name) ?? { takes: [] }),
    ]);
    const written = objectOf(Object.fromEntries(named), [...required]);
    if (!record) return written;
    const [propertyNames, values] = [this.write(record.keys), this.write(record.values)];
    return { ...written, propertyNames, additionalProperties: values };
  }

  /** The fields of a ship or a `set` order, whose weapons may have a `count`. */
  armed(set: Kind<'fields'>): EditorSchema {
    const written = this.fields(set);
    const [weapon] = fieldSetsAt({ takes: [set] }, ['weapons', 0]);
    if (!weapon) return written;
    const counted = this.define('weapon', () =>
      objectOf({ count: COUNT, ...this.fields(weapon).properties }, requiredBesidesId(weapon)),
    );
    return { ...written, properties: { ...written.properties, weapons: unitsOf(counted) } };
  }

  #ship(set: Kind<'fields'>): EditorSchema {
    const anyOf = [{ required: [...set.required] }, { required: ['from'] }];
    return { ...objectOf({ from: FROM, ...this.armed(set).properties }), anyOf };
  }

  #kind(each: ValueKind): EditorSchema | EditorSchema[] {
    switch (each.kind) {
      case 'anything':
        return {};
      case 'nothing':
        return NOTHING;
      case 'flag':
        return { type: 'boolean' };
      case 'choice':
        return { enum: each.options };
      case 'number':
        return { type: each.whole ? 'integer' : 'number', minimum: each.least, maximum: each.most };
      case 'text': {
        const { least: minLength, most: maxLength, pattern, examples } = each;
        const text = { type: 'string', minLength, maxLength, pattern, examples };
        // To an editor, a name such as 007 is a number.
        return pattern ? text : [text, { type: 'number' }];
      }
      case 'list':
        return this.define('list', () => this.#list(each), each);
      case 'fields':
        return this.define(
          'fields',
          () => (this.isShip?.(each) ? this.#ship(each) : this.fields(each)),
          each,
        );
    }
  }

  #list({ first, items, least: minItems, most: maxItems }: Kind<'list'>): EditorSchema {
    const [list, item] = [{ type: 'array', minItems, maxItems }, this.write(items)];
    if (first.length) {
      return { ...list, items: first.map((each) => this.write(each)), additionalItems: item };
    }
    return { anyOf: [{ ...list, items: item }, ...((minItems ?? 0) > 1 ? [] : [item])] };
  }
}
