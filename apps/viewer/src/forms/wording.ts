import { kindIn, partsAt } from '#internal/engine';
import { capitalised } from 'enfilade/combat';
import { isData, type Path, type Problem, type SchemaDescription } from 'enfilade/engine';

/** `place-debris` and `sizeClass` become `Place debris` and `Size class`. */
export function inWords(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`);
  return capitalised(words.replace(/[-_]/g, ' '));
}

export const labelOf = (name: string, schema: SchemaDescription | undefined): string =>
  schema?.label ?? inWords(name);

/** A value as a form shows it. */
export function showValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(showValue).join(', ');
  if (!isData(value)) return `${value ?? ''}`;
  return Object.entries(value)
    .map(([name, each]) => `${inWords(name).toLowerCase()} ${showValue(each)}`)
    .join(', ');
}

/** The labels on the way to a field, such as `Weapons 2, Type`. */
function placeOf(root: SchemaDescription, path: Path): string {
  const steps = path.map((key, at) => {
    const [schema] = partsAt(root, path.slice(0, at + 1));
    if (typeof key === 'number') return ` ${schema?.label ?? key + 1}`;
    return `${at ? ', ' : ''}${labelOf(key, schema)}`;
  });
  return steps.join('').trim();
}

/** A rule's text, with each field that it quotes called by its label. */
export function textInWords(schema: SchemaDescription, text: string): string {
  const { fields = {} } = kindIn(schema, 'fields') ?? {};
  // An example of how a file would put it is no help in a form.
  const plain = text.replace(/,? as in ("[^"]*:[^"]*"|[[{].*[\]}])/, '');
  return plain.replace(/"([\w-]+)"/g, (quoted, name: string) =>
    Object.hasOwn(fields, name) ? `“${labelOf(name, fields[name])}”` : quoted,
  );
}

/** A mistake, told by its field's label: `Heading is 400, and must be at most 360.` */
export function problemInWords(schema: SchemaDescription, { path, message }: Problem): string {
  const place = placeOf(schema, path);
  const told = textInWords(schema, message);
  if (!place) return told;
  if (told.startsWith('This is missing.')) return `${place} is not filled in.`;
  return /^This (is|lists|cannot) /.test(told)
    ? told.replace('This', () => place)
    : `${place}: ${told}`;
}
