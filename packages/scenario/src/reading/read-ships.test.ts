import { span } from 'enfilade/rulesets/span';
import { mayBeScenario, readShips } from './read-ships.ts';

test("a ship file's ships come with their counts spelt out, and need no side or place", () => {
  const gun = { type: 'laser', mount: 'turret', damage: 3, range: [1, 2, 3] };
  const source = JSON.stringify({
    id: 'gull',
    Hull: 9,
    weapons: [{ ...gun, id: 'gun', count: 2 }],
  });
  const weapons = ['gun-1', 'gun-2'].map((id) => ({ ...gun, id }));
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
