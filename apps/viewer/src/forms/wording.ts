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

/** A value with its parts called by their labels: `from impulse 17: speed 18`. */
export function valueInWords(schema: SchemaDescription | undefined, value: unknown): string {
  const kind = kindIn(schema, 'fields');
  if (!kind || !isData(value)) return showValue(value);
  const lower = (label: string | undefined): string => label?.toLowerCase() ?? '';
  return Object.entries(value)
    .map(([name, each]) => {
      const { keys, values } = (!Object.hasOwn(kind.fields, name) && kind.record) || {};
      const key = keys ? `${lower(keys.label)} ${name}` : lower(labelOf(name, kind.fields[name]));
      return `${key.trim()}: ${`${lower(values?.label)} ${showValue(each)}`.trim()}`;
    })
    .join(', ');
}

/** The label of a field of that name, on a form or one level within it. */
function labelIn(schema: SchemaDescription, name: string): string | undefined {
  const fieldsOf = (part: SchemaDescription): Readonly<Record<string, SchemaDescription>> =>
    kindIn(kindIn(part, 'list')?.items ?? part, 'fields')?.fields ?? {};
  const sets = [schema, ...Object.values(fieldsOf(schema))].map(fieldsOf);
  const fields = sets.find((each) => Object.hasOwn(each, name));
  return fields && labelOf(name, fields[name]);
}

/** `"hull: 6"`, `ready: { side: blue }` or `[{ amount: 8 }]`. */
const WRITTEN = String.raw`(?:"[^"]*:[^"]*"|(?:[\w-]+: )?(?:\[[^\]]*\]|\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}))`;
const EXAMPLE = new RegExp(`,? as in ${WRITTEN}(?: or ${WRITTEN})*`, 'g');
const FOR_TERMINAL = /(^|[\s"])(--[a-z]|enfilade [a-z]+)/;

const unbraced = (text: string): string =>
  text
    .replace(/[{}[\]]|:(?= )/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/**
 * Any module's text, for one who fills in a form. Modules write for files and the command line, so
 * examples of those go, and each field that is quoted is called by its label.
 */
export function textInWords(schema: SchemaDescription, text: string): string {
  const called = (name: string): string => `“${labelIn(schema, name) ?? inWords(name)}”`;
  const valueOf = (written: string): string =>
    ({ true: 'yes', false: 'no', null: 'nothing' })[written] ?? unbraced(written);
  // The first sentence is the cause, and stays. A later one is a way out.
  return text
    .split(/(?<=\.) /)
    .filter((sentence, at) => !at || !FOR_TERMINAL.test(sentence))
    .join(' ')
    .replace(EXAMPLE, '')
    .replace(/`([^`]+)`/g, '"$1"')
    .replace(/\b([Gg])ive "([\w-]+): ([^"]+)"/g, (_, initial, name, value) => {
      return `${initial === 'G' ? 'Set' : 'set'} ${called(name)} to ${valueOf(value)}`;
    })
    .replace(/"([\w-]+): ([^"]+)"/g, (_, name, value) => `${called(name)} as ${valueOf(value)}`)
    .replace(/(?:[\w-]+: )?\{ [^{}]+: [^{}]+ \}/g, (written) => `“${unbraced(written)}”`)
    .replace(/"([\w-]+)"/g, (quoted, name) => (labelIn(schema, name) ? called(name) : quoted))
    .replace(/\b([Ll]eave) (?:out (“[^”]+”)|(“[^”]+”) out\b)/g, '$1 $2$3 empty');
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
