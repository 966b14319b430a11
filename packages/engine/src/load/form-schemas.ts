import * as z from 'zod';
import type { AnyFields, Form, Forms, Shape, ShapeSource } from '../plugin/forms.ts';

/** A module's fields on a form. */
export interface OwnedFields {
  readonly rule: string;
  readonly fields: AnyFields;
}

function withoutDefault(schema: z.ZodType): z.ZodType {
  const { type } = schema.def;
  const inner = type === 'default' || type === 'prefault' ? (schema as z.ZodDefault) : undefined;
  const optional = ((inner?.unwrap() as z.ZodType | undefined) ?? schema).optional();
  return schema.description ? optional.describe(schema.description) : optional;
}

/** Builds each form's schema out of the fields that the loaded modules add to it. */
export function formsOf(
  added: readonly OwnedFields[],
  onClash: (rule: string, message: string) => void,
): Forms {
  const resolve = (source: ShapeSource): Shape =>
    typeof source === 'function' ? source(forms) : source;
  const addedTo = (form: Form): OwnedFields[] =>
    added.filter(({ fields }) => fields.id === form.id);

  function shapeOf(form: Form): Shape {
    const shape = { ...resolve(form.shape) };
    const owners = new Map(Object.keys(shape).map((name) => [name, 'the form itself']));
    for (const { rule, fields } of addedTo(form)) {
      for (const [name, schema] of Object.entries(resolve(fields.shape))) {
        const owner = owners.get(name);
        if (owner) {
          onClash(
            rule,
            `${rule} adds the field "${name}" to ${form.id}, but ${owner} has it already. Rename it, or load only one of them.`,
          );
        }
        owners.set(name, rule);
        shape[name] = schema;
      }
    }
    return shape;
  }

  function whole(form: Form, extra?: Shape): z.ZodType {
    const schema = z.strictObject({ ...shapeOf(form), ...extra });
    const checks = addedTo(form).flatMap(({ fields }) => fields.check ?? []);
    if (!checks.length) return schema;
    return schema.check(({ value, issues }) => {
      for (const { field, message } of checks.flatMap((check) => check(value as never) ?? [])) {
        issues.push({ code: 'custom', input: value, path: [field], message });
      }
    });
  }

  function changes(form: Form, extra: Shape): z.ZodType {
    const { id, ...changeable } = shapeOf(form);
    const optional = Object.entries(changeable).map(([name, each]) => [name, withoutDefault(each)]);
    return z.strictObject({ ...extra, ...Object.fromEntries(optional) });
  }

  const forms = Object.assign(whole, { changes }) as Forms;
  return forms;
}
