import { describeSchema, labelled, problemsIn, whole } from 'enfilade/engine';
import * as z from 'zod/mini';
import { blankOf, valueTyped } from './values.ts';
import { problemInWords } from './wording.ts';

const order = z.strictObject({
  bump: z.literal('autofire'),
  to: labelled(whole(0, 9), 'New Rating'),
  guns: z.array(z.object({ sizeClass: whole(1, 7) })),
  note: z.optional(z.string()),
});
const schema = describeSchema(order);

test('a new form holds only what must be there and leaves no choice', () => {
  expect(blankOf(schema)).toEqual({ bump: 'autofire', guns: [] });
});

test('a mistake names its field as the form labels it', () => {
  const problems = problemsIn(order, { bump: 'autofire', to: 12, guns: [{}] });
  expect(problems.map((each) => problemInWords(schema, each))).toEqual([
    'New Rating is 12, and must be at most 9.',
    'Guns 1, Size class is not filled in.',
  ]);
});

test.each([
  [z.number(), ' -1.5 ', -1.5],
  [z.number(), '1,5', '1,5'],
  [z.number(), ' ', undefined],
  [z.string(), '12', '12'],
  [z.union([z.string(), z.number()]), '0101', '0101'],
  [z.union([z.literal('all'), z.number()]), 'all', 'all'],
])('typed text is read by what the field takes (%#)', (field, typed, value) => {
  expect(valueTyped(describeSchema(field).takes, typed)).toBe(value);
});
