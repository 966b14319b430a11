import * as z from 'zod/mini';
import { describeSchema, numbers, problemsIn, within } from '../index.ts';

const digit = within(0, 9);
const pair = numbers(2, digit);

test('a pair of numbers is described as a tuple is', () => {
  expect(describeSchema(pair)).toEqual(describeSchema(z.tuple([digit, digit])));
});

test.each([
  [[1, 2], []],
  [[1], ['This lists 1, and must list at least 2.']],
  [[1, 2, 3], ['This lists 3, and must list at most 2.']],
  [[1, 10], ['This is 10, and must be at most 9.']],
  ['3, 4', ['This is "3, 4", and must be a list.']],
])('%j as a pair has the problems %j', (value, messages) => {
  expect(problemsIn(pair, value).map(({ message }) => message)).toEqual(messages);
});
