import { span } from 'enfilade/rulesets/span';
import { mayBeScenario, readShips } from './read-ships.ts';

test("a ship file's ships come with their counts spelt out, and need no side or place", () => {
  const source = 'id: gull\nHull: 9\nweapons: [{ id: gun, count: 2, damage: 3 }]';
  const weapons = ['gun-1', 'gun-2'].map((id) => ({ id, damage: 3 }));
  expect(readShips(source, { file: 'gull.yaml', rules: [span] })).toEqual([
    { id: 'gull', hull: 9, weapons },
  ]);
});

test.each([
  ['Rules: [span]', true],
  ['{"ships":[],"rules":["span"]}', true],
  ['rules: [span', true],
  ['# For these rules: span\nid: gull', false],
  ['id: gull\nnotes: "rules: none"', false],
])('whether %j may be a scenario: %s', (source, expected) => {
  expect(mayBeScenario({ file: 'a.yaml', source })).toBe(expected);
});
