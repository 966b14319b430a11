import { isFound } from './search.ts';

test.each([
  ['eclair', 'Éclair', true],
  ['ÉCLAIR', 'eclair', true],
  ['e\u0301cl blue', 'Éclair', true],
  ['soren', 'Søren', true],
  ['lodz', 'Łódź', true],
  ['', 'Éclair', true],
  ['eclair red', 'Éclair', false],
  ['eclat', 'Éclair', false],
])('a search for "%s" finds the blue ship %s: %s', (sought, name, found) => {
  expect(isFound(sought, [name, 'blue', undefined])).toBe(found);
});
