import { API_PAGE, apiReference } from './api.ts';
import { read } from './pages.fixture.ts';

test('the API reference is as "npm run docs" would write it, and says what each export is', () => {
  const reference = apiReference();
  expect(read(API_PAGE)).toBe(reference);
  expect(reference.split('\n').filter((row) => row.endsWith('|  |'))).toEqual([]);
});
