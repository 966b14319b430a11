import { Speller, type Path, type SchemaDescription, type ValueKind } from 'enfilade/engine';

export type Kind<Name extends ValueKind['kind']> = Extract<ValueKind, { kind: Name }>;

export function kindsOf<Name extends ValueKind['kind']>(
  { takes }: SchemaDescription,
  name: Name,
): Kind<Name>[] {
  return takes.filter((each): each is Kind<Name> => each.kind === name);
}

export const takes = (wanted: SchemaDescription, name: ValueKind['kind']): boolean =>
  wanted.takes.some(({ kind }) => kind === name);

export const refersOf = (wanted: SchemaDescription): string | undefined =>
  kindsOf(wanted, 'text').find(({ refers }) => refers)?.refers;

/** What is wanted under a name in a set of fields, or under a key of a record. */
export const fieldOf = (
  { fields, record }: Kind<'fields'>,
  name: string,
): SchemaDescription | undefined => (Object.hasOwn(fields, name) ? fields[name] : record?.values);

/** Works something out only once for each part of a description. */
export function once<Part extends object, Result>(
  make: (part: Part) => Result,
): (part: Part) => Result {
  const made = new WeakMap<Part, Result>();
  return (part) => (made.has(part) ? made : made.set(part, make(part))).get(part) as Result;
}

export const optionsOf = (wanted: SchemaDescription): Kind<'choice'>['options'] =>
  kindsOf(wanted, 'choice').flatMap(({ options }) => options);

/** The words that will do as a value. */
export const wordsOf = once(
  (wanted: SchemaDescription) =>
    new Speller(optionsOf(wanted).filter((option) => typeof option === 'string')),
);

/** The names of some fields, and the known keys of a record. */
export const namesOf = once(({ fields, record }: Kind<'fields'>) => {
  const usual = record && kindsOf(record.keys, 'text').flatMap(({ examples }) => examples ?? []);
  const listed = record && wordsOf(record.keys).words;
  return new Speller([...Object.keys(fields), ...(listed ?? []), ...(usual ?? [])]);
});

/** The sets of fields that may stand at a path. */
export function fieldSetsAt(wanted: SchemaDescription, [step, ...further]: Path): Kind<'fields'>[] {
  if (step === undefined) return kindsOf(wanted, 'fields');
  const inner =
    typeof step === 'number'
      ? kindsOf(wanted, 'list').map(({ first, items }) => first[step] ?? items)
      : kindsOf(wanted, 'fields').flatMap((set) => fieldOf(set, step) ?? []);
  return inner.flatMap((each) => fieldSetsAt(each, further));
}

function kindInWords(each: Kind<'number' | 'flag' | 'text' | 'list' | 'fields'>): string {
  switch (each.kind) {
    case 'number':
      return each.whole ? 'a whole number' : 'a number';
    case 'flag':
      return 'true or false';
    case 'text':
      return each.refers ? `a ${each.refers}'s id` : 'text';
    case 'list': {
      const item = each.first[0] ?? each.items;
      const length = each.most !== undefined && each.least === each.most ? ` of ${each.most}` : '';
      const plain = !takes(item, 'anything') && !takes(item, 'list') && !takes(item, 'fields');
      return `a list${length}${plain ? ` in which each is ${inWords(item)}` : ''}`;
    }
    case 'fields': {
      const { words } = namesOf(each);
      if (!words.length) return each.record ? 'a set of fields' : 'left empty';
      return `a set of fields (${words.slice(0, 8).join(', ')}${words.length > 8 ? ', …' : ''})`;
    }
  }
}

/** What is wanted, as in `a whole number, or text`. */
export function inWords(wanted: SchemaDescription): string {
  const options = optionsOf(wanted).filter((option) => option !== null);
  const choice = options.length > 1 ? `one of ${options.join(', ')}` : JSON.stringify(options[0]);
  const plainestFirst = ['number', 'flag', 'text', 'list', 'fields'] as const;
  const others = plainestFirst.flatMap((name) => kindsOf(wanted, name).slice(0, 1));
  return [choice, ...others.map(kindInWords)].filter(Boolean).join(', or ') || 'a value';
}
