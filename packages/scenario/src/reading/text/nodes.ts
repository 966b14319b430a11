import type { Speller } from 'enfilade/engine';
import { quoted } from '../mistakes.ts';
import type { ReadState } from '../read-state.ts';
import type { Spot } from './source.ts';

/** A value as it was typed. What it means depends on what is wanted in its place. */
export interface Scalar extends Spot {
  readonly kind: 'scalar';
  readonly text: string;
  /** Not in quotes. */
  readonly plain: boolean;
}

export interface List extends Spot {
  readonly kind: 'list';
  readonly items: readonly Node[];
}

export interface Entry {
  readonly key: Scalar;
  readonly value: Node;
}

export interface Mapping extends Spot {
  readonly kind: 'mapping';
  readonly entries: readonly Entry[];
  /** What `<<` merges in, the strongest first. */
  readonly bases: readonly Mapping[];
}

export type Node = Scalar | List | Mapping;

export const scalarAt = ({ source, at }: Spot, text: string, plain = false): Scalar => ({
  kind: 'scalar',
  source,
  at,
  text,
  plain,
});

export const listAt = ({ source, at }: Spot, items: readonly Node[]): List => ({
  kind: 'list',
  source,
  at,
  items,
});

export const mappingAt = (
  { source, at }: Spot,
  entries: readonly Entry[],
  bases: readonly Mapping[] = [],
): Mapping => ({ kind: 'mapping', source, at, entries, bases });

/** A name by itself, as if a colon and nothing followed it. */
export const bareEntry = (key: Scalar): Entry => ({ key, value: scalarAt(key, '', true) });

/** Whether nothing was typed. */
export const isBlank = (node: Node): boolean => node.kind === 'scalar' && node.plain && !node.text;

/** A scalar's text, if any was typed. */
export const textIn = (node: Node | undefined): string | undefined =>
  node?.kind === 'scalar' && !isBlank(node) ? node.text : undefined;

/** Whether it is blank or YAML's null. */
export const isNothing = (node: Node): boolean =>
  node.kind === 'scalar' && node.plain && /^(|~|null)$/i.test(node.text);

/** The items of a list. One item may stand by itself. */
export function itemsOf(node: Node): readonly Node[] {
  if (node.kind === 'list') return node.items;
  return isNothing(node) ? [] : [node];
}

/** Where to point for a field's value: a list or a mapping may begin on a later line. */
export const spotOf = ({ key, value }: Entry): Spot => (value.kind === 'scalar' ? value : key);

/** What a piece of text counts for toward the limit on values. */
export const weightOf = (text: string): number => 1 + Math.floor(text.length / 50);

/** A mapping's entries, merged ones included, by the name that each key stands for. */
export function entriesOf(
  readState: ReadState,
  mapping: Mapping,
  names: Speller | ((key: string) => string),
): Map<string, Entry> {
  const nameOf = typeof names === 'function' ? names : (key: string) => names.find(key) ?? key;
  const found = new Map<string, Entry>();
  const layers = [mapping];
  for (let layer = layers.pop(); layer; layer = layers.pop()) {
    const own = layer === mapping ? found : new Map<string, Entry>();
    let unread = layer.bases.length;
    for (const entry of layer.entries) {
      const name = nameOf(entry.key.text);
      const twin = own.get(name);
      if (twin) readState.complain(entry.key, () => twice(entry.key, twin.key), 'twice');
      else own.set(name, entry);
      unread += weightOf(entry.key.text);
      if (!twin && (own === found || !found.has(name))) unread -= 1;
      if (!found.has(name)) found.set(name, entry);
    }
    // An entry that is kept is counted when its value is read.
    readState.spend('values', unread, mapping);
    for (const base of layer.bases.toReversed()) layers.push(base);
  }
  return found;
}

function twice(key: Scalar, first: Scalar): string {
  const spelling = first.text === key.text ? '' : `, as ${quoted(first.text)}`;
  const { line } = first.source.placeOf(first.at);
  return `${quoted(key.text)} is given twice: it is on line ${line} too${spelling}. Remove one, or put "- " before it if a new item starts here.`;
}
