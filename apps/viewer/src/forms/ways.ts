import { fieldOf, itemOf } from '#internal/engine';
import { isData, type Data, type ValueKind } from 'enfilade/engine';
import { onlyValueOf, optionsOf, waysOf } from './values.ts';
import { showValue } from './wording.ts';

/** One way to fill in a field, as `waysOf` gives them. */
export type Way = readonly ValueKind[];

/** The fields that tell one set from the others of its union, such as `kind: beam`. */
export function tagsOf([kind]: Way): Data {
  if (kind?.kind !== 'fields') return {};
  const tags = kind.required.map((name) => [name, onlyValueOf(kind.fields[name]?.takes ?? [])]);
  return Object.fromEntries(tags.filter(([, tag]) => tag !== undefined));
}

export function wayInWords(way: Way): string {
  const [kind] = way;
  if (kind?.kind === 'list') return kind.first.length ? `${kind.first.length} values` : 'a list';
  if (kind?.kind !== 'fields') return showValue(onlyValueOf(way) ?? 'one value');
  return showValue(tagsOf(way)) || `by ${kind.required.join(' and ') || 'its parts'}`;
}

/** Whether a way's controls can show all of a value, though it may have mistakes. */
export function fitsWay(way: Way, value: unknown): boolean {
  const [kind] = way;
  if (kind?.kind === 'list')
    return Array.isArray(value) && value.length <= (kind.first.length || Infinity);
  if (kind?.kind !== 'fields') return value !== undefined && typeof value !== 'object';
  return (
    isData(value) &&
    Object.keys(value).every((name) => fieldOf(kind, name)) &&
    Object.entries(tagsOf(way)).every(([name, tag]) => (value[name] ?? tag) === tag)
  );
}

/** Whether a value is of a type that a way takes, all the way down. */
function suits(way: Way, value: unknown): boolean {
  return way.some((kind) => {
    if (kind.kind === 'anything') return true;
    if (kind.kind === 'number') return typeof value === 'number';
    if (kind.kind === 'text') return typeof value === 'string';
    if (kind.kind === 'fields') return fitsWay([kind], value);
    if (kind.kind !== 'list') return optionsOf([kind])?.includes(value);
    return (
      Array.isArray(value) &&
      value.length === (kind.first.length || value.length) &&
      value.every((item, at) => waysOf(itemOf(kind, at)).some((each) => suits(each, item)))
    );
  });
}

/** The same value written another way, as 6 is `[6]`, or `undefined` if it cannot be. */
export function rewritten(value: unknown, from: Way, to: Way): unknown {
  // A word such as `all` has a meaning of its own, and is no text.
  const isWord = from.some((kind) => optionsOf([kind])?.includes(value));
  const [kind] = to;
  if (isWord && kind?.kind === 'list' && !optionsOf(kind.items.takes)) return undefined;
  const forms = Array.isArray(value) && value.length === 1 ? [value, value[0]] : [value, [value]];
  return forms.find((form) => suits(to, form));
}

/** Those fields of a value that another set of fields has too, under that set's tags. */
export function sharedWith(way: Way, value: unknown): Data {
  const [kind] = way;
  if (kind?.kind !== 'fields' || !isData(value)) return {};
  const shared = Object.entries(value).filter(([name]) => fieldOf(kind, name));
  return { ...Object.fromEntries(shared), ...tagsOf(way) };
}
