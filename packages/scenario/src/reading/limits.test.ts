import { READING_LIMITS as MOST } from './index.ts';
import { GUN, HULL, mistakesIn, pair, read, shipsOf } from './reading.fixture.ts';

const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');

const fleet = (count: number, fields = HULL) =>
  `rules: span\nships:\n${lines(count, (n) => `  - { id: s${n}, ${fields} }`)}`;

const armed = (count: number) => `${HULL}, weapons: { id: gun, count: ${count}, ${GUN} }`;

const anchors = (count: number, value: (alias: string) => string) =>
  `${pair()}parts:\n  - &a0 { x: 1 }\n${lines(count, (n) => `  - &a${n + 1} ${value(`*a${n}`)}`)}`;

test.each([
  ['5 MB', () => `${pair()}#${'x'.repeat(MOST.bytes)}`],
  ['500000 commas', () => `[${'1,'.repeat(MOST.marks)}]`],
  ['nested more than 50', () => '['.repeat(100_000)],
  ['nested more than 50', () => anchors(MOST.nesting, (alias) => `{ <<: ${alias} }`)],
  ['100000 aliases', () => `${pair()}parts: [&a x, ${'*a, '.repeat(MOST.aliases + 1)}]`],
  ['500000 values', () => anchors(20, (alias) => `[${`${alias}, `.repeat(9)}]`)],
  ['500000 values', () => `parts: [&a ${'x'.repeat(1e6)}, ${'*a, '.repeat(30)}]`],
  ['500000 values', () => fleet(200, armed(MOST.weapons))],
  ['1001 ships', () => fleet(MOST.ships + 1)],
  ['500 weapons', () => pair().replace('count: 2', `count: ${MOST.weapons}`)],
  ['50001 orders', () => `${pair()}orders:\n${'- end-round\n'.repeat(MOST.orders + 1)}`],
])('past a limit, the one mistake says "%s"', (words, text) => {
  expect(mistakesIn(text())).toEqual([expect.stringContaining(words)]);
});

test('ship files are limited in number, and in how far one leads to the next', () => {
  const chain = (length: number) =>
    Object.fromEntries(
      Array.from({ length }, (_, n) => [`${n}.yaml`, n ? `from: ${n - 1}.yaml` : `{ ${HULL} }`]),
    );
  const files = chain(MOST.derivations + 1);
  expect(mistakesIn(fleet(1, `from: ${MOST.derivations - 1}.yaml`), files)).toEqual([]);
  expect(mistakesIn(fleet(1, `from: ${MOST.derivations}.yaml`), files)).toEqual([
    expect.stringContaining('more than 20 times'),
  ]);

  const many = `rules: span\nships:\n${lines(MOST.ships, (n) => `  - { id: s${n}, from: ${n}/../1.yaml }`)}`;
  expect(mistakesIn(many, files)).toEqual([expect.stringContaining('more than 1000 ship files')]);
});

test('1,000 armed ships and 20,000 orders are within the limits', () => {
  const order = (n: number) => `  - fire: { ship: s${n % 1000}, target: s0, weapons: gun }`;
  const scenario = read(`${fleet(1000, armed(4))}orders:\n${lines(20_000, order)}`);
  expect(shipsOf(scenario)).toHaveLength(1000);
  expect(scenario.orders.at(-1)?.locate()).toMatchObject({ line: 21_003 });
});

test('reading stops after 100 mistakes, and says so', () => {
  const mistakes = mistakesIn(fleet(300, HULL.replace('hull: 20', 'hull: -1')));
  expect(mistakes).toHaveLength(MOST.mistakes + 1);
  expect(mistakes.at(-1)).toBe(
    'battle.yaml: Reading stopped after these mistakes. Mend them to see any others.',
  );
});
