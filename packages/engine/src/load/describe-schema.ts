import * as z from 'zod/mini';
import type { Schema } from '../plugin/schemas.ts';
import { memoised } from './memoised.ts';

/** What users may write for a schema, as plain data. It is circular if the schema is recursive. */
export interface SchemaDescription {
  /** Each kind of value that will do. There are several for a union. */
  readonly takes: readonly ValueKind[];
  /** What a form calls the field: its `title`. */
  readonly label?: string | undefined;
  readonly about?: string | undefined;
  readonly default?: unknown;
}

/** Of a number, or of the length of a text or a list. */
interface Bounds {
  readonly least?: number | undefined;
  readonly most?: number | undefined;
}

/** One kind of value. It guides a reader or a form, but only the schema says what is valid. */
export type ValueKind =
  | { readonly kind: 'anything' }
  | { readonly kind: 'nothing' }
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly options: readonly (string | number | boolean | null)[] }
  | (Bounds & { readonly kind: 'number'; readonly whole: boolean })
  | (Bounds & {
      readonly kind: 'text';
      readonly pattern?: string | undefined;
      /** What the text is the id of, such as `ship` or `weapon`. */
      readonly refers?: string | undefined;
      /** Usual values, though others will do. */
      readonly examples?: readonly string[] | undefined;
    })
  | (Bounds & {
      readonly kind: 'list';
      /** A tuple's items. */
      readonly first: readonly SchemaDescription[];
      readonly items: SchemaDescription;
    })
  | {
      readonly kind: 'fields';
      readonly fields: Readonly<Record<string, SchemaDescription>>;
      readonly required: readonly string[];
      /** The id of the form that it is, such as `attack`. */
      readonly form?: string | undefined;
      /** What a record takes, besides any fields. */
      readonly record?: { readonly keys: SchemaDescription; readonly values: SchemaDescription };
    };

type Json = z.core.JSONSchema.JSONSchema;
type Subschema = Json | boolean | undefined;

/** A JSON Schema's alternatives, with references followed and intersections joined. */
function alternativesOf(root: Json, json: Subschema = true): Json[] {
  if (typeof json === 'boolean') return json ? [{}] : [];
  const within = (parts: readonly Subschema[]): Json[] =>
    parts.flatMap((part) => alternativesOf(root, part));
  const { $ref, anyOf, oneOf, allOf = [], ...own } = json;
  const target = $ref === '#' ? root : root.$defs?.[$ref?.split('/').at(-1) ?? ''];
  const union = target ? [target] : (anyOf ?? oneOf);
  if (union) return within(union).map((each) => ({ ...each, ...own }));
  const joined = within(allOf).reduce(
    (all, part) => ({ ...all, ...part, properties: { ...all.properties, ...part.properties } }),
    own,
  );
  return [joined.type].flat().map((type) => ({ ...joined, type }) as Json);
}

/** The nearest number within a bound that is not itself allowed. For a fraction, that is the bound. */
const inside = (bound: unknown, step: number): number | undefined =>
  typeof bound === 'number' ? bound + step : undefined;

function kindOf(json: Json, describe: (part: Subschema) => SchemaDescription): ValueKind {
  const options = json.const === undefined ? json.enum : [json.const];
  if (options) return { kind: 'choice', options };
  switch (json.type) {
    case 'null':
      return { kind: 'nothing' };
    case 'boolean':
      return { kind: 'flag' };
    case 'integer':
    case 'number': {
      const whole = json.type === 'integer';
      const least = inside(json.exclusiveMinimum, Number(whole)) ?? json.minimum;
      const most = inside(json.exclusiveMaximum, -Number(whole)) ?? json.maximum;
      return { kind: 'number', whole, least, most };
    }
    case 'string': {
      const { minLength: least, maxLength: most, pattern } = json;
      const refers = typeof json.refers === 'string' ? json.refers : undefined;
      return { kind: 'text', least, most, pattern, refers, examples: json.examples?.map(String) };
    }
    case 'array': {
      const { prefixItems = [], items, minItems: least, maxItems: most } = json;
      const [each] = [items].flat();
      const first = json.tuple ? Array.from({ length: most ?? 0 }, () => each) : prefixItems;
      const rest = describe(!json.tuple && each);
      return { kind: 'list', first: first.map(describe), items: rest, least, most };
    }
    case 'object': {
      // A schema that would drop an unknown field in silence is described as one that refuses it.
      const { properties, required = [], additionalProperties: others = !properties } = json;
      const fields = Object.entries(properties ?? {}).map(([name, each]) => [name, describe(each)]);
      const record = others && { keys: describe(json.propertyNames), values: describe(others) };
      const form = typeof json.form === 'string' && { form: json.form };
      const described = {
        kind: 'fields',
        fields: Object.fromEntries(fields),
        required,
        ...form,
      } as const;
      return record ? { ...described, record } : described;
    }
    default:
      return { kind: 'anything' };
  }
}

const descriptionOf = /* @__PURE__ */ memoised((schema: Schema): SchemaDescription => {
  const root: Json = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const begun = new Map<Subschema, SchemaDescription>();

  function describe(json: Subschema): SchemaDescription {
    const again = begun.get(json);
    if (again) return again;
    const own = typeof json === 'object' ? json : {};
    const takes: ValueKind[] = [];
    const description = { takes, label: own.title, about: own.description, default: own.default };
    // It is kept before it is filled in, since a schema may hold itself.
    begun.set(json, description);
    takes.push(...alternativesOf(root, json).map((each) => kindOf(each, describe)));
    return description;
  }

  return describe(root);
});

/** What a schema takes: for reading a file by it, drawing a form for it or listing its values. */
export function describeSchema(schema: Schema): SchemaDescription {
  return descriptionOf(schema);
}
