import { describeSchema } from 'enfilade/engine';
import * as z from 'zod/mini';
import { valueTyped } from './values.ts';

test.each([
  [z.string(), '"0712"', '0712'],
  [z.string(), '[a, b]', '[a, b]'],
  [z.union([z.boolean(), z.number()]), 'no', false],
  [z.array(z.number()), '6, 6,5 3', [6, 6, 5, 3]],
  [z.union([z.number(), z.array(z.number())]), '[6, 6]', [6, 6]],
  [z.union([z.number(), z.array(z.number())]), '1,5', '1,5'],
  [z.union([z.string(), z.array(z.union([z.string(), z.number()]))]), '[LF, 180]', ['LF', 180]],
])('text is read as a hint or a placeholder shows it (%#)', (field, typed, value) => {
  expect(valueTyped(describeSchema(field).takes, typed)).toEqual(value);
});
