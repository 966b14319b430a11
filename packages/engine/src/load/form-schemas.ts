import * as z from 'zod/mini';
import type { AnyFields, Form, Forms, Shape, ShapeSource } from '../plugin/forms.ts';
import { optional, type Schema } from '../plugin/schemas.ts';
import type { Complain } from './hook-checks.ts';
import type { Module } from './module.ts';
import type { TakenNames } from './taken-names.ts';

/** A module's fields on a form. */
interface OwnedFields {
  readonly module: Module;
  readonly fields: AnyFields;
}

/** A field as a change gives it: with no default, and `null` allowed if it can be done without. */
function asChange(schema: Schema): Schema {
  const { def } = schema._zod;
  const filled = def.type === 'default' || def.type === 'prefault';
  const inner = filled ? ((def as z.core.$ZodDefaultDef).innerType as Schema) : schema;
  return optional(
    def.type === 'optional' ? z.nullable(inner) : inner,
    z.globalRegistry.get(schema)?.description,
  );
}

/** The shape that a source gives, out of these forms. */
export const shapeFrom = (source: ShapeSource, forms: Forms): Shape =>
  typeof source === 'function' ? source(forms) : source;

const bare = (form: Form, extra?: Shape): Schema =>
  z.strictObject({ ...outlineOf(form), ...extra });

/** A shape's own fields, before any module's are added to the forms within it. */
const outlineOf = ({ shape }: Form | AnyFields): Shape =>
  shapeFrom(shape, Object.assign(bare, { changes: bare }) as Forms);

/** Notes each field of a built-in module that a plugin adds too, and that can be left out. */
function findTakenFields(added: readonly OwnedFields[], taken: TakenNames): void {
  for (const { fields } of added.filter(({ module }) => module.rule.since)) {
    const rivals = added.filter(
      (other) => !other.module.rule.since && other.fields.id === fields.id,
    );
    if (!rivals.length) continue;
    const theirs = rivals.flatMap((rival) => Object.keys(outlineOf(rival.fields)));
    const lost = Object.entries(outlineOf(fields)).flatMap(([name, schema]) =>
      theirs.includes(name) && schema._zod.optin ? name : [],
    );
    if (lost.length) taken.fields.set(fields, lost);
  }
}

/** Builds each form's schema out of the fields that the loaded modules add to it. */
export function formsOf(
  modules: readonly Module[],
  taken: TakenNames,
  once: (form: Form, build: () => Schema) => Schema,
  complain: Complain,
): Forms {
  const added = modules.flatMap((module) =>
    module.defines.flatMap((token) => (token?.kind === 'fields' ? { module, fields: token } : [])),
  );
  findTakenFields(added, taken);
  const addedTo = (form: Form): OwnedFields[] =>
    added.filter(({ fields }) => fields.id === taken.idOf(form));

  function shapeOf(form: Form): Shape {
    const shape = { ...shapeFrom(form.shape, forms) };
    const owners = new Map(Object.keys(shape).map((name) => [name, 'the form itself']));
    for (const { module, fields } of addedTo(form)) {
      for (const [name, schema] of Object.entries(shapeFrom(fields.shape, forms))) {
        if (taken.isLeftOut(fields, name)) continue;
        const owner = owners.get(name);
        if (owner) {
          complain(
            module,
            `${module.id} adds the field "${name}" to ${form.id}, but ${owner} has it already. Rename it, or load only one of them.`,
          );
        }
        owners.set(name, module.id);
        shape[name] = schema;
      }
    }
    return shape;
  }

  function whole(form: Form, extra?: Shape): Schema {
    const schema = z.strictObject({ ...shapeOf(form), ...extra }).check(z.meta({ form: form.id }));
    const checks = addedTo(form).flatMap(({ fields }) => fields.check ?? []);
    if (!checks.length) return schema;
    return schema.check(({ value, issues }) => {
      const mistakes = checks.flatMap((check) => taken.around(check)(value as never) ?? []);
      for (const { field, message } of mistakes) {
        issues.push({ code: 'custom', input: value, path: [field], message });
      }
    });
  }

  function changes(form: Form, extra: Shape): Schema {
    const { id, ...changeable } = shapeOf(form);
    const loose = Object.entries(changeable).map(([name, each]) => [name, asChange(each)]);
    return z.strictObject({ ...extra, ...Object.fromEntries(loose) });
  }

  const shared = (form: Form, extra?: Shape): Schema =>
    extra ? whole(form, extra) : once(form, () => whole(form));
  const forms = Object.assign(shared, { changes }) as Forms;
  return forms;
}
