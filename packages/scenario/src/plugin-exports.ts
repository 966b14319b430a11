/** A plugin's exports of one kind. CommonJS has them under `default`, and a file may export a list. */
export function exportsOf<Kind>(
  from: unknown,
  is: (value: unknown) => value is Kind,
  depth = 2,
): Kind[] {
  if (is(from)) return [from];
  if (depth === 0 || typeof from !== 'object' || from === null) return [];
  return Object.values(from).flatMap((each) => exportsOf(each, is, depth - 1));
}
