import { describeSchema, labelled, problemsIn, whole } from 'enfilade/engine';
import * as z from 'zod/mini';
import { fieldFor } from './placing.ts';
import { blankOf, valueTyped, waysOf } from './values.ts';
import { fitsWay, rewritten, wayInWords } from './ways.ts';
import { problemInWords, textInWords, valueInWords } from './wording.ts';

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

const waysIn = (...kinds) => waysOf(describeSchema(z.union(kinds)));

test.each([
  [z.number(), z.array(z.number()), 6, [6]],
  [z.array(z.number()), z.number(), [0], 0],
  [z.array(z.number()), z.number(), [6, 6], undefined],
  [z.number(), z.array(z.string()), 6, undefined],
  [z.number(), z.tuple([z.number(), z.number()]), 6, undefined],
  [z.literal('all'), z.array(z.string()), 'all', undefined],
  [z.object({ a: z.number() }), z.array(z.object({ a: z.number() })), { a: 1 }, [{ a: 1 }]],
  [z.object({ a: z.number() }), z.object({ b: z.number() }), { a: 1 }, undefined],
])('a value is written another way only if all of it can be (%#)', (from, to, value, same) => {
  expect(rewritten(value, waysIn(from)[0], waysIn(to)[0])).toEqual(same);
});

test('sets of fields are told apart by their tags', () => {
  const ways = waysIn(...['beam', 'mine'].map((kind) => z.object({ kind: z.literal(kind) })));
  expect(ways.map(wayInWords)).toEqual(['kind beam', 'kind mine']);
  expect(ways.map((way) => fitsWay(way, { kind: 'mine' }))).toEqual([false, true]);
});

test.each([
  ['systems.aux-control', 'systems.Aux Control'],
  ['systems.lab', 'systems'],
  ['systems.Aux Control.most', 'systems.Aux Control'],
  ['hull', ''],
])('a mistake at %s is shown at the nearest field', (path, field) => {
  const ship = describeSchema(z.object({ systems: z.record(z.string(), z.number()) }));
  expect(fieldFor(ship, { systems: { 'Aux Control': 2 } }, path.split('.')).join('.')).toBe(field);
});

test.each([
  ['It changes nothing. Add a field, as in "hull: 20".', 'It changes nothing. Add a field.'],
  ['Give rows, as in { fore: 7 } (D202.1). See [1].', 'Give rows (D202.1). See [1].'],
  ['Name a side, as in ready: { side: blue }.', 'Name a side.'],
  ['It is too far. Give "weapons: all".', 'It is too far. Set “Weapons” to all.'],
  ['It aims only with "to: 3".', 'It aims only with “New Rating” as 3.'],
  ['Send ready: { side: blue } first.', 'Send “ready side blue” first.'],
  ['No dice are left. Run it with --ask. Or wait.', 'No dice are left. Or wait.'],
  [
    'Leave "note" out, or leave out "sizeClass".',
    'Leave “Note” empty, or leave “Size class” empty.',
  ],
  ['There is no ship "wren".', 'There is no ship "wren".'],
])('a text for a file is put for a form: %s', (text, words) => {
  expect(textInWords(schema, text)).toBe(words);
});

test("a record's value is told by the labels of its keys and values", () => {
  const plot = z.record(labelled(z.string(), 'From impulse'), labelled(z.int(), 'Speed'));
  expect(valueInWords(describeSchema(plot), { 17: 18 })).toBe('from impulse 17: speed 18');
});
