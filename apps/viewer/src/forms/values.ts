import { kindIn, type Kind } from '#internal/engine';
import { isData, type Data, type SchemaDescription, type ValueKind } from 'enfilade/engine';
import { showValue } from './wording.ts';

export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const fieldsIn = (value: unknown): Data => (isData(value) ? value : {});

/** Whether two pieces of plain data hold the same. */
export const isAlike = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The same fields with one changed. `undefined` leaves it out. */
export function withField(fields: unknown, name: string, value: unknown): Data {
  const entries = Object.entries({ ...fieldsIn(fields), [name]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

export type NamedField = readonly [name: string, schema: SchemaDescription];

/** A schema that takes these fields, in this order. */
export const fieldSet = (
  fields: readonly NamedField[],
  required: readonly string[] = [],
): SchemaDescription => ({
  takes: [{ kind: 'fields', fields: Object.fromEntries(fields), required }],
});

/** The same schema with its fields left out, changed or put in another order. */
export function reshaped(
  schema: SchemaDescription,
  change: (fields: NamedField[], form: string | undefined) => readonly NamedField[],
): SchemaDescription {
  const takes = schema.takes.map((kind) => {
    if (kind.kind !== 'fields') return kind;
    return { ...kind, fields: Object.fromEntries(change(Object.entries(kind.fields), kind.form)) };
  });
  return { ...schema, takes };
}

const hasParts = ({ kind }: ValueKind): boolean => kind === 'list' || kind === 'fields';

/** The ways to fill in a field, each of which needs its own control. All single values are one way. */
export function waysOf({ takes }: SchemaDescription): (readonly ValueKind[])[] {
  const single = takes.filter((each) => !hasParts(each) && each.kind !== 'nothing');
  return [...(single.length ? [single] : []), ...takes.filter(hasParts).map((each) => [each])];
}

/** The options of kinds that take nothing else. */
export function optionsOf(kinds: readonly ValueKind[]): readonly unknown[] | undefined {
  const each = kinds.map((kind) => {
    if (kind.kind === 'flag') return [true, false];
    return kind.kind === 'choice' ? kind.options : undefined;
  });
  return each.includes(undefined) ? undefined : [...new Set(each.flat())];
}

/** The one value of kinds that take no other, such as `all`. */
export function onlyValueOf(kinds: readonly ValueKind[]): unknown {
  const options = optionsOf(kinds);
  return options?.length === 1 ? options[0] : undefined;
}

const isNumeric = ({ takes }: SchemaDescription): boolean =>
  takes.length > 0 && takes.every(({ kind }) => kind === 'number');

/** The places of a tuple, or of a list that always has so many numbers. */
export function placesOf(list: Kind<'list'>): readonly SchemaDescription[] {
  const { first, items, least, most } = list;
  if (first.length || least !== most || !isNumeric(items)) return first;
  return Array.from({ length: most ?? 0 }, () => items);
}

/** Whether a field takes a list that is typed in one box: of numbers, or of what it takes singly too. */
export function isTypedList(schema: SchemaDescription): boolean {
  const list = kindIn(schema, 'list');
  if (!list || placesOf(list).length) return false;
  const isFree = (each: ValueKind): boolean =>
    each.kind === 'number' || (each.kind === 'text' && each.refers === undefined);
  const singles = schema.takes.filter((each) => each !== list);
  const items = list.items.takes;
  return [...singles, ...items].every(isFree) && (singles.length > 0 || isNumeric(list.items));
}

/** Whether one control holds all of a field. */
export const isSingle = (schema: SchemaDescription): boolean =>
  isTypedList(schema) || !schema.takes.some(hasParts);

export const isBracketed = (text: string): boolean => /^\[.*\]$/.test(text);

/** The items of a list as it is typed, with or without its brackets. */
export const itemsTyped = (text: string): string[] =>
  text
    .replace(/^\[|\]$/g, '')
    .split(/,|(?<=\d)\s+(?=\d)/)
    .filter((each) => each.trim());

/** What typed text stands for. Text that fits no kind stays text, for the schema to object to. */
export function valueTyped(kinds: readonly ValueKind[], typed: string): unknown {
  const text = typed.trim();
  if (!text) return undefined;
  const option = kinds
    .flatMap((kind) => optionsOf([kind]) ?? [])
    .find((it) => `${it}` === text || showValue(it) === text);
  if (option !== undefined) return option;
  const has = (name: ValueKind['kind']): boolean => kinds.some(({ kind }) => kind === name);
  const list = kindIn({ takes: kinds }, 'list');
  // Where one number will do too, 1,5 may be meant as a fraction.
  if (list && (isBracketed(text) || kinds.length === 1 || (!has('text') && text.includes(', '))))
    return itemsTyped(text).map((item) => valueTyped(list.items.takes, item));
  // A hint quotes digits that are text, as a file must.
  if (has('text') && /^["“]\d+["”]$/.test(text)) return text.slice(1, -1);
  const isNumber = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text);
  // Where text will do too, a leading zero is meant, as in the hex 0101.
  const keepsText = has('text') && `${Number(text)}` !== text;
  return isNumber && (has('number') || has('anything')) && !keepsText ? Number(text) : text;
}

/** A new value with only what must be there, and that only where there is no choice. */
export function blankOf(schema: SchemaDescription, way = waysOf(schema)[0] ?? []): unknown {
  const [kind] = way;
  if (kind?.kind === 'list') return [];
  if (kind?.kind === 'flag') return false;
  if (kind?.kind !== 'fields') return onlyValueOf(way);
  return Object.entries(kind.fields)
    .filter(([name]) => kind.required.includes(name))
    .reduce<Data>((all, [name, field]) => withField(all, name, blankOf(field)), {});
}
