import { optional, type Frozen, type Schema, type Shape } from 'enfilade/engine';
import * as z from 'zod/mini';
import { withFieldsOf } from './fields-of.ts';
import { listed, typed } from './words.ts';

const fields = z.record(z.string(), z.unknown());

/** How an event says what changes in a vessel or a weapon. */
export const changes = z.object({
  /** Fields that are replaced whole. */
  fields: withFieldsOf(fields, 'vessel', 'weapon'),
  /** By field, entries that are replaced while the field's others stay. */
  entries: optional(withFieldsOf(z.record(z.string(), fields), 'vessel', 'weapon')),
  /** Optional fields that are taken away. */
  cleared: optional(z.array(z.string())),
});

/** What changes in a vessel or a weapon. */
export type Changes = Frozen<z.output<typeof changes>>;

/** Marks a field of named entries, such as `systems`, in which `set` changes only those named. */
export function entrywise<S extends z.ZodMiniType>(field: S): S {
  return field.check(z.meta({ entrywise: true }));
}

export const isEntrywise = (field: z.core.$ZodType): boolean =>
  z.globalRegistry.get(field)?.entrywise === true;

/** The names of a loaded form's fields that have a mark, such as `isEntrywise`. */
export function fieldsMarked(form: Schema, has: (field: z.core.$ZodType) => boolean): string[] {
  const { shape } = form as z.ZodMiniObject<Shape>;
  return Object.entries(shape).flatMap(([name, field]) => (has(field) ? name : []));
}

/** Marks a field that `set` may not change, since it records a vessel's past, as `built` does. */
export function settled<S extends z.ZodMiniType>(field: S): S {
  return field.check(z.meta({ ...z.globalRegistry.get(field), settled: true }));
}

export const isSettled = (field: z.core.$ZodType): boolean =>
  z.globalRegistry.get(field)?.settled === true;

/** The names of the fields that change. */
export function changedFields({ fields, entries = {}, cleared = [] }: Changes): string[] {
  return [...Object.keys(fields), ...Object.keys(entries), ...cleared];
}

/** Makes the changes in place. */
export function change<Unit extends object>(unit: Unit, changed: Changes): Unit {
  const { fields, entries = {}, cleared = [] } = changed;
  Object.assign(unit, fields);
  for (const [name, named] of Object.entries(entries)) {
    Object.assign(unit, { [name]: Object.assign({}, Reflect.get(unit, name), named) });
  }
  for (const name of cleared) Reflect.deleteProperty(unit, name);
  return unit;
}

/** `armor 3, battery 2 and no piloting`. */
export function showChanges({ fields, entries = {}, cleared = [] }: Changes): string {
  const given = [fields, ...Object.values(entries)].flatMap((each) => Object.entries(each));
  return listed([
    ...given.map(([name, value]) => `${name} ${typed(value)}`),
    ...cleared.map((name) => `no ${name}`),
  ]);
}
