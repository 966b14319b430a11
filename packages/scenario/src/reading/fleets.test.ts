import { createBattle, exportLog, SPECTATOR } from 'enfilade/engine';
import { builtInRules } from '../catalogue.ts';
import { shipFileOf } from '../ship-file.ts';
import { READING_LIMITS } from './limits.ts';
import { HULL, mistakesIn, mistakesOf, read, shipsOf } from './reading.fixture.ts';

function played(rules = 'span') {
  const scenario = read(`rules: [${rules}]
parts: [&hull { ${HULL} }]
ships:
  - { <<: *hull, id: wren, player: port }
  - { <<: *hull, id: "007" }
  - { <<: *hull, id: sunk }
  - { <<: *hull, id: late, arrives: 9 }
  - { <<: *hull, id: prize, side: red, player: rogue }
  - { <<: *hull, id: hulk, side: red }
  - { <<: *hull, id: last, side: green }
`);
  const battle = createBattle({ ...scenario.setup, rules: scenario.rules, seed: 'fleets' });
  battle.sendRaw('damage', { ship: 'wren', amount: 5 });
  battle.sendRaw('damage', { ship: 'sunk', amount: 20 });
  battle.sendRaw('damage', { ship: 'last', amount: 20 });
  battle.sendRaw('withdraw', { ship: '007' });
  battle.sendRaw('surrender', { ship: 'prize', to: 'blue' });
  return battle;
}

const battle = played();
const FILES = {
  'first.jsonl': battle.save(),
  'blue.jsonl': exportLog(battle.log, 'blue').text(),
  'public.jsonl': exportLog(battle.log, SPECTATOR).text(),
  'all.yaml': shipFileOf(battle.state),
  'blue.yaml': shipFileOf(battle.state, 'blue'),
  'green.yaml': shipFileOf(battle.state, 'green'),
  'again.yaml': 'ships:\n  from: { file: first.jsonl, side: blue }',
  'one.yaml': '- from: { file: other.yaml }',
  'other.yaml': '- from: { file: one.yaml }',
  'torn.jsonl': battle.save().replace('"amount":5', '"amount":6'),
};
const next = (...lines) =>
  `rules: [span]\nships:\n${lines.map((line) => `  - ${line}\n`).join('')}`;
const shipsFrom = (...lines) => shipsOf(read(next(...lines), FILES));

test.each([
  'file: first.jsonl, side: blue',
  'file: blue.jsonl, side: blue',
  'file: blue.jsonl',
  'file: all.yaml, side: blue',
  'File: blue.yaml',
  'file: again.yaml',
])("{ %s } is blue's survivors, and no enemy", (from) => {
  const ships = shipsFrom(`{ from: { ${from} }, at: [3, 4] }`);
  expect(ships.map(({ id, side, hull, player, at }) => [id, side, hull, player, at])).toEqual([
    ['wren', 'blue', 15, 'port', [3, 4]],
    ['007', 'blue', 20, undefined, [3, 4]],
    ['prize', 'blue', 20, undefined, [3, 4]],
    ['late', 'blue', 20, undefined, [3, 4]],
  ]);
  expect(ships[0].built).toEqual({ hull: 20 });
  expect(ships.filter((ship) => ship.withdrawn || ship.surrendered || ship.arrives)).toEqual([]);
});

test("a ship's own fields come before the fleet's, and the side may be renamed", () => {
  const own = 'ships: { wren: { id: flag, at: [9, 9] } }';
  const ships = shipsFrom(
    `{ from: { file: first.jsonl, side: blue, ${own} }, side: allies, at: [1, 1] }`,
    '{ id: wren, from: first.jsonl#hulk }',
  );
  expect(ships.map(({ id, side, at }) => `${id} ${side} ${at}`)).toEqual([
    'flag allies 9,9',
    '007 allies 1,1',
    'prize allies 1,1',
    'late allies 1,1',
    'wren red 0,0',
  ]);
});

test.each([
  ['{ file: first.jsonl }', '3:19: from: first.jsonl holds more than one side. Say whose'],
  ['{ file: all.yaml }', '3:19: from: all.yaml holds more than one side. Say whose'],
  ['{ file: all.yaml, side: bleu }', 'no ship of side "bleu". Did you mean "blue"?'],
  ['{ file: first.jsonl, side: green }', '3:38: from: Side "green" has no surviving ship'],
  ['{ file: green.yaml }', '3:19: from: green.yaml holds no ships'],
  ['{ file: blue.jsonl, side: red }', 'blue.jsonl is the view of side "blue"'],
  ['{ file: blue.yaml, ships: { sunk: { hull: 1 } } }', 'has no surviving ship "sunk"'],
  ['{ file: blue.yaml, ships: [wren] }', "ships: Give fields under a ship's id"],
  ['{ file: blue.yaml, at: [0, 0] }', 'stands beside "from"'],
  ['{ side: blue }', 'Give the "file" that holds the fleet'],
  ['{ file: one.yaml }', 'other.yaml:1:17: from: One ship is taken from another in a circle'],
  ['{ file: torn.jsonl, side: blue }', '3:19: from: torn.jsonl:'],
  ['{ file: torn.jsonl }', 'enfilade fork LOG --at 0 --log NEW'],
  ['{ file: public.jsonl, side: blue }', "public.jsonl is a spectator's view"],
  ['first.jsonl', 'write "from: { file: first.jsonl, side: SIDE }"'],
  ['first.jsonl#sunk', 'first.jsonl has no surviving ship "sunk"'],
  ['blue.jsonl#hulk', 'has no surviving ship "hulk" of side "blue"'],
])('from: %s is one mistake', (from, message) => {
  expect(mistakesIn(next(`from: ${from}`), FILES)).toEqual([expect.stringContaining(message)]);
});

test('an id that clashes is told on the fleet, with the way to change it', () => {
  const text = next('from: { file: blue.yaml }', `{ id: wren, ${HULL} }`);
  expect(mistakesIn(text, FILES)).toEqual([
    expect.stringMatching(/^battle.yaml:3:5: .*"ships: { wren: { id: wren-2 } }"/),
  ]);
});

test('a fleet has no id', () => {
  expect(mistakesIn(next('{ id: wren, from: { file: blue.yaml } }'), FILES)).toEqual([
    expect.stringContaining('For one ship, write "from: FILE#ID".'),
  ]);
});

test('a log is refused without its plugin, and past the limit', () => {
  const text = next('from: { file: a.jsonl, side: blue }');
  const files = { 'a.jsonl': played('boarding-parties').save() };
  expect(shipsOf(read(text, files))).toHaveLength(4);
  expect(mistakesOf(() => read(text, files, builtInRules))).toEqual([
    expect.stringMatching(/^battle.yaml:3:19: .*boarding-parties 1.0.0, which is not loaded/),
  ]);
  expect(mistakesIn(text, { 'a.jsonl': ' '.repeat(READING_LIMITS.logBytes + 1) })).toEqual([
    expect.stringMatching(/^battle.yaml:3:19: .*at most 50 MB of logs.*--ships/),
  ]);
});
