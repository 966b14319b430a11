import {
  describeSchema,
  type Schema,
  type SchemaDescription,
  type ValueKind,
} from 'enfilade/engine';
import { listed } from 'enfilade/combat';

/** One field that users may write: an option, or a part of an order or a ship. */
export interface FieldDescription {
  readonly name: string;
  /** What it takes, in words. */
  readonly takes: string;
  readonly required: boolean;
  readonly default?: unknown;
  readonly about?: string;
}

/** `outer` are the lists that this is within, since one may hold itself. */
function inWords({ takes }: SchemaDescription, outer: readonly ValueKind[] = []): string {
  const kinds = takes.flatMap((each) => {
    switch (each.kind) {
      case 'choice':
        return each.options.map(String);
      case 'number':
        return each.whole ? 'whole number' : 'number';
      case 'text':
        return each.refers ? `${each.refers} id` : 'text';
      case 'fields':
        return `{ ${Object.keys(each.fields).join(', ') || '…'} }`;
      case 'list': {
        const inner = (item: SchemaDescription): string => inWords(item, [...outer, each]);
        if (outer.includes(each)) return '[…]';
        return `[${each.first.map(inner).join(', ') || `${inner(each.items)}, …`}]`;
      }
      default:
        return { anything: 'any value', nothing: 'null', flag: 'true or false' }[each.kind];
    }
  });
  return listed([...new Set(kinds)], 'or');
}

/** The fields of an object's schema, as users write them. */
export function describeFields(schema: Schema | undefined): FieldDescription[] {
  const [set, other] = schema ? describeSchema(schema).takes : [];
  if (set?.kind !== 'fields' || other) return [];
  return Object.entries(set.fields).map(([name, field]) => ({
    name,
    takes: inWords(field),
    required: set.required.includes(name),
    ...(field.default !== undefined && { default: field.default }),
    ...(field.about && { about: field.about }),
  }));
}
