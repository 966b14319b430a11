import type { Schema } from 'enfilade/engine';
import { listed } from 'enfilade/combat';
import * as z from 'zod/mini';

/** One field that users may write: an option, or a part of an order or a ship. */
export interface FieldDescription {
  readonly name: string;
  /** What it takes, in words. */
  readonly takes: string;
  readonly required: boolean;
  readonly default?: unknown;
  readonly about?: string;
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

const KINDS: Readonly<Record<string, string>> = {
  integer: 'whole number',
  string: 'text',
  boolean: 'true or false',
};

function inWords(given: JsonSchema | boolean | undefined): string {
  const schema = typeof given === 'object' ? given : {};
  const { type, anyOf, oneOf, prefixItems, items, properties, refers } = schema;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  const choices = values?.map(String) ?? (anyOf ?? oneOf)?.map(inWords);
  if (choices) return listed([...new Set(choices)], 'or');
  if (typeof refers === 'string') return `${refers} id`;
  if (prefixItems) return `[${prefixItems.map(inWords).join(', ')}]`;
  if (type === 'array') return `[${inWords([items].flat()[0])}, …]`;
  if (type === 'object') return `{ ${Object.keys(properties ?? {}).join(', ') || '…'} }`;
  return type === undefined ? 'any value' : (KINDS[String(type)] ?? String(type));
}

/** The fields of an object's schema, as users write them. */
export function describeFields(schema: Schema | undefined): FieldDescription[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
  });
  return Object.entries(properties).map(([name, field]) => {
    const { default: fallback, description } = typeof field === 'object' ? field : {};
    return {
      name,
      takes: inWords(field),
      required: required.includes(name),
      ...(fallback !== undefined && { default: fallback }),
      ...(description && { about: description }),
    };
  });
}
