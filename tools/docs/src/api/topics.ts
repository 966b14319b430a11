/**
 * The reference's topics, in the order of a page. An export goes under the first topic that names
 * its kind of token, or else the first that matches its source file, or else one of the last two.
 */
const TOPICS: readonly { title: string; kinds?: readonly string[]; files?: RegExp }[] = [
  { title: 'Writing a rule', files: /engine\/src\/plugin\/(rule|hooks|context|output)/ },
  {
    title: 'Playing a battle',
    files: /engine\/src\/(views|questions|battle)\/(?!replay|explain|differ)/,
  },
  { title: 'Defining what a module adds', files: /engine\/src\/plugin\/(?!schemas|telling)/ },
  { title: 'Reading a saved battle', files: /engine\/src\/(battle|verify)\// },
  { title: 'Rolling dice', files: /engine\/src\/dice\// },
  { title: 'Refusals, faults and traces', files: /engine\/src\/resolve\// },
  { title: 'Checking what users write', files: /engine\/src\/load\// },

  { title: 'Reading files', files: /scenario\/src\/reading\// },
  { title: 'Playing and telling', files: /scenario\/src\/telling\// },
  { title: 'Keeping a log in a store', files: /event-log\/.*(store|keep)/ },
  { title: 'What a log holds', files: /event-log\/src\/entries/ },
  { title: 'What comes back', files: /odds\/src\/result/ },

  { title: 'The module', kinds: ['rule'] },
  {
    title: 'Points, checks, queries, steps and phases',
    kinds: ['point', 'check', 'query', 'step', 'phase'],
  },
  { title: 'Events and topics to react to', kinds: ['event', 'topic'] },
  { title: 'Orders to send', kinds: ['order'] },
  { title: 'Fields and state', kinds: ['form', 'fields', 'state'] },

  { title: 'Geometry and arithmetic', files: /\/(plane|hex|arcs|arithmetic)\.ts/ },
  { title: 'Writing schemas', files: /\/schemas\.ts/ },
  { title: 'Putting it in words', files: /\/(words|telling)\.ts/ },
];
const [OTHER_VALUES, OTHER_TYPES] = ['Functions and values', 'Other types'];

/** Every topic, in order. */
export const TITLES: readonly string[] = [
  ...TOPICS.map(({ title }) => title),
  OTHER_VALUES,
  OTHER_TYPES,
];

/** The topic of an export. A type has no value. */
export function topicOf(file: string, value: { readonly kind?: string } | undefined): string {
  const topic =
    TOPICS.find(({ kinds }) => kinds?.includes(value?.kind ?? '')) ??
    TOPICS.find(({ files }) => files?.test(file));
  return topic?.title ?? (value === undefined ? OTHER_TYPES : OTHER_VALUES);
}
