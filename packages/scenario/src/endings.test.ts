import { builtInRules } from './catalogue.ts';
import { builtInEndings } from './endings.ts';

test('every built-in module that ends a battle is among the endings', () => {
  expect(builtInEndings).toEqual(builtInRules.filter(({ ends }) => ends));
});
