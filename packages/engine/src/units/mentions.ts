import { isBranch } from '../is-branch.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Path, View } from '../plugin/context.ts';
import { declaredField, schemaFactsOf, marksUnits, type Declaration } from './declarations.ts';
import { hasMarks } from './marks.ts';
import { WordFields } from './queries.ts';

/** Text in a payload that may name a unit. */
export interface Mention {
  readonly text: string;
  /**
   * An `id` is one and nothing more. `marked` text names only the units that it marks, and `prose`
   * may also have one as a word. What is `undeclared` may be an id or prose.
   */
  readonly kind: 'id' | 'marked' | 'prose' | 'undeclared';
  /** Absent for a key of a record. */
  readonly path?: Path | undefined;
  /** The least that can be left out to be rid of it: an item, an entry or an optional field. */
  readonly part: Path | undefined;
}

/** Whether the whole text is the id of one of these units. */
export const isIdOf = (units: ReadonlyMap<string, string>, { kind, text }: Mention): boolean =>
  (kind === 'id' || kind === 'undeclared') && units.has(text);

/** All the text in a payload that may name a unit. `marked` says that its author marks them all. */
export function mentionsIn(
  rulebook: Rulebook,
  view: View,
  data: unknown,
  declaration: Declaration,
  marked = false,
): Mention[] {
  const wordFields = view.get(WordFields, undefined);
  const found: Mention[] = [];

  function visit(
    value: unknown,
    { schema, owner }: Declaration,
    path: Path | undefined,
    part: Path | undefined,
    marked: boolean,
  ): void {
    if (typeof value !== 'string' && !isBranch(value)) return;
    const facts = schemaFactsOf(schema, value);
    const { type, refers, form, shape, valueType, fieldsOf = form ? [form] : [] } = facts;
    if (typeof value === 'string') {
      const add = (kind: Mention['kind']): unknown => found.push({ text: value, kind, path, part });
      if (refers === 'ship' || facts.unitId) add('id');
      else if (refers || type === 'enum' || type === 'literal') return;
      else if (facts.prose) add(marked ? 'marked' : 'prose');
      else if (!owner?.rule.marksUnits) add(path ? 'undeclared' : 'id');
      else if (hasMarks(value)) add('marked');
      return;
    }

    // A reason beside a `rule` is that rule's text. At the top of a payload its emitter may have added
    // to it, so both must mark. Deeper down it is a modifier's, which nobody else touches.
    if (shape?.rule) marked = marksUnits(rulebook, value.rule) && (marked || path?.length !== 0);
    for (const [key, each] of Object.entries(value)) {
      const within = [...(path ?? []), Array.isArray(value) ? Number(key) : key];
      if (Array.isArray(value)) {
        const item = { schema: facts.items?.[Number(key)] ?? facts.element, owner };
        visit(each, item, within, type === 'tuple' ? part : within, marked);
        continue;
      }
      const listed = shape && Object.hasOwn(shape, key) ? shape[key] : undefined;
      const added = fieldsOf.flatMap((id) => declaredField(rulebook, id, key) ?? [])[0];
      const field = {
        schema: listed ?? added?.schema ?? valueType,
        // A field that no loaded form has is nobody's, and so counts as undeclared.
        owner: added?.owner ?? (listed || !fieldsOf.length ? owner : undefined),
      };
      if (!field.owner?.rule.marksUnits && wordFields.includes(key)) continue;
      const spare = valueType ?? (shape && (!listed || listed._zod.optin));
      if (valueType && !added)
        visit(key, { ...field, schema: facts.keyType }, undefined, within, true);
      visit(each, field, within, spare ? within : part, marked && !added);
    }
  }
  visit(data, declaration, [], undefined, marked);
  return found;
}
