import { createBattle } from 'enfilade/engine';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { isScenarioError, type Scenario } from './index.ts';
import { CLEAN, GUN, HEXES, HULL, read } from './reading.fixture.ts';

const FLEET = `parts: [&gun { ${GUN} }]
ships:
  - { id: scout, ${HULL}, weapons: [{ <<: *gun, id: gun, count: 2 }] }
  - { id: picket, from: fleet.yaml#scout, captain: { name: x, aides: [{ name: y }] } }
`;

const SHARED = `rules: [marines, autofire, { debris: { radius: 1 } }]
ships:
  - &a { id: a, from: fleet.yaml#picket }
  - { <<: *a, id: b, side: red }
orders:
  - set: { ship: a, weapons: { id: ram, count: 2, ${GUN} } }
  - { board-ship: { ship: a, cover: { ram: yes }, by: { kind: beam, size: 1 } }, rolls: { x: 1 } }
`;

// prettier-ignore
const PIECES = [
  ...'[]{},:-?#&*!|>"\'%@\\ \n\t\r\0\ufeff\u202e',
  '', ': ', '- ', '\n  ', '---\n', '<<: ', '*a', '&a ', '~', '[]', '{}', '{ a: b }', '[[1]]',
  '-1', '1e999', '0.5', '1,5', '99999999999999999999', '__proto__', 'constructor', 'all',
  'id', 'ship', 'ships', 'weapons', 'count', 'from', 'rolls', 'rules', 'orders', 'span',
];

/** Each edit replaces a few of the file's words and marks with a piece, or with another of them. */
const edits = fc.array(
  fc.record({ at: fc.nat(), cut: fc.nat(2), put: fc.oneof(fc.constantFrom(...PIECES), fc.nat()) }),
  { minLength: 1, maxLength: 3 },
);

function mutated(text: string, changes: { at: number; cut: number; put: string | number }[]) {
  const words = text.match(/[\w.#/-]+|\[[^[\]]*\]|\s+|./gs) ?? [];
  const all: string[] = [...words];
  for (const { at, cut, put } of changes) {
    all.splice(at % all.length, cut, typeof put === 'string' ? put : (all[put % all.length] ?? ''));
  }
  return all.join('');
}

/** A result is one that the engine takes. An error is clear if it has a place and whole sentences. */
function outcomeOf(reading: () => Scenario): 'result' | 'error' {
  try {
    const { rules, setup, dice, orders } = reading();
    const { rulebook } = createBattle({ ...setup, ...dice, rules });
    for (const { order, data } of orders) {
      expect(rulebook.orders.get(order)?.schema.safeParse(data).success).toBe(true);
    }
    return 'result';
  } catch (error) {
    if (!isScenarioError(error)) throw error;
    expect(error.mistakes).not.toEqual([]);
    for (const { file, message } of error.mistakes) {
      expect(file).toMatch(/\.yaml$/);
      expect(message).toMatch(/[.?]$/);
      expect(message).not.toMatch(/undefined|\[object|Invalid |A rule failed/);
    }
    return 'error';
  }
}

test.each([
  ['YAML', CLEAN, (text: string) => read(text)],
  ['JSON', JSON.stringify(load(CLEAN), null, 1), (text: string) => read(text)],
  ['a battle on hexes', HEXES, (text: string) => read(text)],
  ['a scenario with ship files', SHARED, (text: string) => read(text, { 'fleet.yaml': FLEET })],
  ['a ship file', FLEET, (text: string) => read(SHARED, { 'fleet.yaml': text })],
])('%s, mutated, gives a result or a clear error', (_, text, reader) => {
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(
      edits,
      (changes) => void outcomes.add(outcomeOf(() => reader(mutated(text, changes)))),
    ),
    { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 120) },
  );
  expect(outcomes).toEqual(new Set(['result', 'error']));
});
