import { fieldOf, itemOf } from '#internal/engine';
import { type Path, type SchemaDescription } from 'enfilade/engine';
import { fieldsIn, itemsOf, placesOf, waysOf } from './values.ts';
import { fitsWay } from './ways.ts';

const lettersOf = (name: Path[number]): string =>
  `${name}`.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/**
 * The path of the field that shows a mistake: its own, or else the nearest that holds it.
 * Rules use their own spelling of a name, so `aux-control` leads to what was typed as `Aux Control`.
 */
export function fieldFor(schema: SchemaDescription, value: unknown, [key, ...rest]: Path): Path {
  if (key === undefined) return [];
  const ways = waysOf(schema);
  const [kind] = ways.find((way) => fitsWay(way, value)) ?? ways[0] ?? [];
  if (kind?.kind === 'list' && typeof key === 'number') {
    const items = itemsOf(value);
    if (key >= (placesOf(kind).length || items.length)) return [];
    return [key, ...fieldFor(itemOf(kind, key), items[key], rest)];
  }
  if (kind?.kind !== 'fields') return [];
  const fields = fieldsIn(value);
  const names = [...Object.keys(kind.fields), ...(kind.record ? Object.keys(fields) : [])];
  const name =
    names.find((each) => each === `${key}`) ??
    names.find((each) => lettersOf(each) === lettersOf(key));
  if (name === undefined) return [];
  const part = fieldOf(kind, name);
  return part && waysOf(part).length ? [name, ...fieldFor(part, fields[name], rest)] : [];
}
