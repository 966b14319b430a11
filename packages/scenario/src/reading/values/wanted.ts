import { itemOf, kindsIn, memoised, type Kind } from '#internal/engine';
import { Speller, type SchemaDescription, type ValueKind } from 'enfilade/engine';

export const takes = (wanted: SchemaDescription, name: ValueKind['kind']): boolean =>
  wanted.takes.some(({ kind }) => kind === name);

export const optionsOf = (wanted: SchemaDescription): Kind<'choice'>['options'] =>
  kindsIn(wanted, 'choice').flatMap(({ options }) => options);

/** The words that will do as a value. */
export const wordsOf = memoised(
  (wanted: SchemaDescription) =>
    new Speller(optionsOf(wanted).filter((option) => typeof option === 'string')),
);

/** The names of some fields, and the known keys of a record. */
export const namesOf = memoised(({ fields, record }: Kind<'fields'>) => {
  const usual = record && kindsIn(record.keys, 'text').flatMap(({ examples }) => examples ?? []);
  const listed = record && wordsOf(record.keys).words;
  return new Speller([...Object.keys(fields), ...(listed ?? []), ...(usual ?? [])]);
});

function kindInWords(each: Kind<'number' | 'flag' | 'text' | 'list' | 'fields'>): string {
  switch (each.kind) {
    case 'number':
      return each.whole ? 'a whole number' : 'a number';
    case 'flag':
      return 'true or false';
    case 'text':
      return each.refers ? `a ${each.refers}'s id` : 'text';
    case 'list': {
      const item = itemOf(each, 0);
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
  const others = plainestFirst.flatMap((name) => kindsIn(wanted, name).slice(0, 1));
  return [choice, ...others.map(kindInWords)].filter(Boolean).join(', or ') || 'a value';
}
