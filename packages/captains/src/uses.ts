// What an order makes use of: its kind, as `salvo`, and each optional field, as `salvo.aim`.
import { kindsIn, partsAt } from '#internal/engine';
import { describeSchema, isData } from 'enfilade/engine';
import type { Data, Path, Rulebook, SchemaDescription } from 'enfilade/engine';
import { kindsOfOrder } from './seats.ts';

/** An order that a captain may give, or an optional field of one. */
export interface Use {
  readonly name: string;
  readonly order: string;
  readonly field?: string;
  /** The id of the form that has the field. */
  readonly form?: string | undefined;
}

/** An optional field as one order has filled it in. */
interface Filled {
  readonly name: string;
  readonly path: Path;
  /** Whether it asks for nothing, as 0 and `false` do where there is no other default. */
  readonly idle: boolean;
}

/** Every use that is open to a captain under these rules. */
export function usesUnder(rulebook: Rulebook): Use[] {
  const kinds = kindsOfOrder({ rulebook });
  return [...rulebook.orders].flatMap(([order, { type, schema }]) => {
    if (!type.units || !kinds.includes(order)) return [];
    const uses: Use[] = [{ name: order, order }];
    // A set's loop reaches what is added to it, and reaches a part that holds itself only once.
    const parts = new Set([describeSchema(schema)]);
    for (const part of parts) {
      for (const { first, items } of kindsIn(part, 'list')) {
        for (const item of [...first, items]) parts.add(item);
      }
      for (const { fields, required, record, form } of kindsIn(part, 'fields')) {
        if (record) parts.add(record.values);
        for (const [field, inner] of Object.entries(fields)) {
          parts.add(inner);
          // A number, as of a shield, is a key and no field.
          if (!required.includes(field) && !/^\d+$/.test(field))
            uses.push({ name: `${order}.${field}`, order, field, form });
        }
      }
    }
    return uses;
  });
}

const isNothing = (value: unknown): boolean =>
  !value || (typeof value === 'object' && !Object.keys(value).length);

/** The optional fields that an order has, wherever they stand in it. One at its default is left out. */
export function fieldsFilled(rulebook: Rulebook, order: string, data: Data): Filled[] {
  function within(parts: SchemaDescription[], value: unknown, above: Path): Filled[] {
    if (!parts.length || !(Array.isArray(value) || isData(value))) return [];
    const sets = parts.flatMap((part) => kindsIn(part, 'fields'));
    return Object.entries(value).flatMap(([key, held]) => {
      const step = Array.isArray(value) ? Number(key) : key;
      const path = [...above, step];
      const inner = parts.flatMap((part) => partsAt(part, [step]));
      const deeper = within(inner, held, path);
      const set = sets.find(
        (each) => Object.hasOwn(each.fields, key) && !each.required.includes(key),
      );
      const usual = set?.fields[key]?.default;
      if (!set || held === undefined || JSON.stringify(held) === JSON.stringify(usual))
        return deeper;
      return [{ name: `${order}.${key}`, path, idle: !usual && isNothing(held) }, ...deeper];
    });
  }
  const loaded = rulebook.orders.get(order);
  return loaded ? within([describeSchema(loaded.schema)], data, []) : [];
}

/** The names of what one order makes use of, each once. */
export function usesIn(rulebook: Rulebook, order: string, data: Data = {}): string[] {
  const fields = fieldsFilled(rulebook, order, data).filter(({ idle }) => !idle);
  return [order, ...new Set(fields.map(({ name }) => name))];
}
