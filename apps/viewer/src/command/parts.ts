import { kindIn } from '#internal/engine';
import { partsOffered, type OfferedPart, type Vessel } from 'enfilade/combat';
import { byId, isData, type Data, type Live, type Path } from 'enfilade/engine';
import type { SchemaDescription } from 'enfilade/engine';
import type { Offer } from '../forms/guide.ts';
import { fieldSet, isSingle, itemsOf, reshaped, type NamedField } from '../forms/values.ts';
import type { OrderKind } from './kinds.ts';

/** By field, the parts that modules offer for a list or a record. */
export type Parts = ReadonlyMap<string, readonly OfferedPart[]>;

/** A part that the form already holds is kept, so that it can be taken out. */
export function partsFor(view: Live, kind: OrderKind, ship: Vessel | undefined, data: Data): Parts {
  const blank = { order: kind.id, chosen: data, ship, side: view.sender };
  return new Map(
    Object.keys(kind.fields).flatMap((field) => {
      const parts = partsOffered(view.state, { ...blank, field });
      if (!parts) return [];
      const value = data[field];
      const held = isData(value) ? Object.keys(value) : itemsOf(value).map(String);
      return [[field, [...parts, ...held.flatMap((id) => (byId(parts, id) ? [] : { id }))]]];
    }),
  );
}

/** A record with a list to pick from for each part. A field with no part takes nothing, and is not drawn. */
function narrowed(field: SchemaDescription, parts: readonly OfferedPart[]): SchemaDescription {
  if (!parts.length) return { takes: [] };
  if (!kindIn(field, 'fields')) return field;
  const takes = [{ kind: 'text', refers: 'part' } as const];
  const lists = fieldSet(parts.map(({ id, about }) => [id, { label: id, about, takes }]));
  // The record's own hint says what may be written, which the lists now do.
  return { ...lists, label: field.label };
}

/** An order's schema, with only the parts that are offered. Its other groups, which start folded, go last. */
export function withParts(schema: SchemaDescription, parts: Parts): SchemaDescription {
  const narrow = ([name, field]: NamedField): NamedField => {
    const own = parts.get(name);
    return [name, own ? narrowed(field, own) : field];
  };
  const isFolded = ([name, field]: NamedField): number =>
    Number(parts.size > 0 && !parts.has(name) && !isSingle(field));
  return reshaped(schema, (all) =>
    all.map(narrow).sort((one, other) => isFolded(one) - isFolded(other)),
  );
}

/** What to offer for an item of a list, or under a key of a record. */
export function partOffers(parts: Parts, [field, key]: Path): Offer[] | undefined {
  const own = parts.get(`${field}`);
  if (!own || key === undefined) return undefined;
  if (typeof key === 'string') return (byId(own, key)?.values ?? []).map((value) => ({ value }));
  return own.map(({ id, about }) => ({ value: id, label: about && `${id} (${about})` }));
}
