import { createBattle } from 'enfilade/engine';
import { HEXES, mistakesIn, pair, read, shipsOf } from './reading.fixture.ts';

function logOf(text: string): unknown {
  const { rules, setup, orders } = read(text);
  const battle = createBattle({ ...setup, rules, seed: 'hexes' });
  const commands = orders.map(({ order, data, rolls }) => battle.sendRaw(order, data, { rolls }));
  expect(commands.map(({ status }) => status)).toEqual(['done', 'done', 'done']);
  return { header: battle.log.header, commands };
}

test('a hex keeps its column and row', () => {
  expect(shipsOf(read(HEXES.replace('"0712"', '0712')))[0]).toMatchObject({ at: '0712' });
});

test.each([
  ['"0712"', '0712'],
  ['"0712"', '712'],
  ['"0712"', '"712"'],
  ['"0809"', '0809'],
  ['selective-targetting', 'Selective Targeting'],
  ['facing: D', 'facing: d'],
  ['arcs: [FA]', 'arcs: fa'],
  ['phaser-1', 'Phaser_1'],
  ['phaser-1', 'PH-1'],
  ['forward-hull: [3, 3]', 'Forward Hull: ["3", 3]'],
  ['bridge: 1', 'BRIDGE: "1"'],
  ['{ tube-1: 7, tube-2: 7 }', '{ tube: "7" }'],
  ['advance: {}', 'Advance:'],
])('%j typed as %j gives the same battle', (from, to) => {
  expect(HEXES).toContain(from);
  expect(logOf(HEXES.replace(from, to))).toEqual(logOf(HEXES));
});

test.each(['FA+L', '"FA, L"', '[fa + l]'])('arcs typed as %s are two', (arcs) => {
  const typed = (written) => logOf(HEXES.replace('arcs: [FA]', `arcs: ${written}`));
  expect(typed(arcs)).toEqual(typed('[FA, L]'));
});

test('a weapon named __proto__ can be aimed', () => {
  const text = HEXES.replaceAll('fore', '__proto__').replace('tube-1: 7', '__proto__: 7');
  expect(Object.entries(read(text).orders[0]?.data.aim ?? {})).toEqual([
    ['__proto__', 7],
    ['tube-2', 7],
  ]);
});

test('misspelt systems and weapon types are found beside other mistakes', () => {
  const text = HEXES.replace('facing: D', 'facing: G')
    .replace('forward-hull', 'Froward Hull')
    .replace('photon', 'foton')
    .replace('"0715"', '"07-15"');
  expect(mistakesIn(text)).toEqual([
    expect.stringMatching(/^battle.yaml:6:13: facing: This cannot be "G". Choose from A, B/),
    expect.stringMatching(/^battle.yaml:7:27: .*Did you mean "forward-hull"\?$/),
    expect.stringMatching(/^battle.yaml:10:37: .*Did you mean "photon"\?/),
    expect.stringMatching(/^battle.yaml:11:32: at: Give a hex/),
  ]);
});

test.each([
  ['bridge: 1', 'bridge: 1, Bridge: 2', 7, 'twice'],
  ['bridge: 1', '__proto__: 1', 7, 'cannot take it as a key'],
  ['tube-2: 7', 'tube: 7', 13, '"tube-1" is given twice here.'],
  ['tube-2: 7', 'tube-3: 7', 13, 'heron has no weapon "tube-3".'],
  ['arcs: [FA]', 'arcs: FA+LQ', 9, 'There is no arc "LQ". Give one of RF,'],
  ['[9, 8, 7, 7, 7, 8]', '9', 11, 'must be a list of 6'],
  [', selective-targetting', '', 13, 'It comes with the rule "selective-targetting".'],
  ['hard-hits', 'debris', 1, 'cannot be loaded together'],
])('%j typed as %j is one mistake, on line %i', (from, to, line, words) => {
  const mistakes = mistakesIn(HEXES.replace(from, to));
  expect(mistakes).toEqual([expect.stringContaining(words)]);
  expect(mistakes[0]).toMatch(`battle.yaml:${line}:`);
});

test('a field names the least rule that would bring it, or the other ruleset', () => {
  expect(mistakesIn(pair('span', ', systems: {}, facing: A'))).toEqual([
    expect.stringContaining('It comes with the rule "damage-chart". Add that to the rules.'),
    expect.stringContaining('the rule "impulse", which cannot be loaded with these rules.'),
  ]);
});

test("one system's or weapon's mistake hides no other's", () => {
  const text = `rules: [impulse]
ships:
  - id: heron
    side: blue
    at: 0101
    shields: [1, 2, 3, 4, 5, x]
    systems:
      brige: 2
      lab: -1
    weapons:
      - { id: a }
      - { id: b, type: photon, arcs: [FA, XX] }
      - { id: c, type: photn,
          maxRange: far }
`;
  const lines = mistakesIn(text).map((mistake) => Number(mistake.split(':')[1]));
  expect(lines).toEqual([6, 8, 9, 11, 12, 13, 14]);
});

test('a missing field is explained in its own words', () => {
  expect(mistakesIn('rules: [impulse]\nships: [{ id: heron, side: blue }]')).toEqual([
    expect.stringContaining(
      '"at" is missing here. Give a whole number, or text. A hex: "0712" is column 7, row 12.',
    ),
  ]);
});
