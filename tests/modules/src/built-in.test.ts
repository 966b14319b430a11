import { builtInRules } from 'enfilade/scenario';

test('every built-in module names the release that first had it, and so is told from a plugin', () => {
  expect(builtInRules.filter(({ since }) => !since).map(({ id }) => id)).toEqual([]);
});
