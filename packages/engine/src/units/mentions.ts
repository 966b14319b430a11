import type * as z from 'zod/mini';
import { isBranch } from '../is-branch.ts';
import type { Path, View } from '../plugin/context.ts';
import { WordFields } from './queries.ts';

/** Text in a payload, which may be a unit's id or have one among its words. */
export interface Wording {
  readonly text: string;
  /** Absent for a key of a record. */
  readonly path?: Path;
  /** The least that can be left out to be rid of it: an item, an entry or an optional field. */
  readonly part: Path | undefined;
}

/** The parts of a schema's definition that lead to the schemas within it. */
interface Layout {
  readonly type?: string;
  readonly innerType?: z.core.$ZodType;
  readonly element?: z.core.$ZodType;
  readonly valueType?: z.core.$ZodType;
  readonly shape?: Readonly<Record<string, z.core.$ZodType>>;
}

const RECKONING_FIELDS = ['point', 'basis', 'rule', 'clause'];

function layoutOf(schema: z.core.$ZodType | undefined): Layout {
  const layout: Layout = schema?._zod.def ?? {};
  return layout.innerType ? layoutOf(layout.innerType) : layout;
}

/** All the text in a payload that could name a unit. Its schema says what it can do without. */
export function wordingsIn({ get }: View, data: unknown, whole?: z.core.$ZodType): Wording[] {
  const passedOver = new Set([...RECKONING_FIELDS, ...get(WordFields, undefined)]);
  const found: Wording[] = [];

  function visit(value: unknown, schema: typeof whole, path: Path, part: Path | undefined): void {
    const { type, element, valueType, shape } = layoutOf(schema);
    if (type === 'enum' || type === 'literal') return;
    if (typeof value === 'string') found.push({ text: value, path, part });
    if (!isBranch(value)) return;

    for (const [key, each] of Object.entries(value)) {
      const within = [...path, Array.isArray(value) ? Number(key) : key];
      if (Array.isArray(value)) {
        visit(each, element, within, type === 'tuple' ? part : within);
      } else if (!passedOver.has(key)) {
        const field = shape && Object.hasOwn(shape, key) ? shape[key] : valueType;
        const spare = valueType ?? (shape && (!field || field._zod.optin));
        if (valueType) found.push({ text: key, part: within });
        visit(each, field, within, spare ? within : part);
      }
    }
  }
  visit(data, whole, [], undefined);
  return found;
}

/** Ids that prose is full of. They count only where no word of prose could stand. */
const EVERYDAY = /^(?:[\d.]+|[A-FI]|an?|the|at|in|to|of|on|it|is|no|or|and)$/;

function standsAsId(id: string, before: string, after: string): boolean {
  if (!EVERYDAY.test(id) || after.startsWith("'s")) return true;
  if (!/^[a-z]/.test(id)) return false;
  const opensSentence = /(?:^|[.:] )$/.test(before) && after.endsWith('.');
  return opensSentence || /^(?:[,.]|$| (?:is|has|of|at|and|would|may|holds) )/.test(after);
}

/** Prose with something else for each of these ids that stands in it as a word. */
export function reworded(
  text: string,
  ids: Iterable<string>,
  instead: (id: string, before: string) => string,
): string {
  const present = [...ids].filter((id) => text.includes(id));
  if (!present.length) return text;
  const any = present
    .sort((one, other) => other.length - one.length)
    .map((id) => id.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const words = new RegExp(`(?<![\\p{L}\\p{N}_-])(?:${any.join('|')})(?![\\p{L}\\p{N}_-])`, 'gu');
  return text.replace(words, (id: string, at: number) => {
    const [before, after] = [text.slice(0, at), text.slice(at + id.length)];
    return standsAsId(id, before, after) ? instead(id, before) : id;
  });
}
