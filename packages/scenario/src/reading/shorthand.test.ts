import { readScenario } from './index.ts';
import {
  atHand,
  GUN,
  HULL,
  mistakesIn,
  mistakesOf,
  pair,
  read,
  shipsOf,
} from './reading.fixture.ts';

const FILES = {
  'ships/cutter.yaml': `title: A cutter\nid: cutter\n${HULL.replaceAll(', ', '\n').replace('0\n0', '0, 0')}\nweapons: [{ id: gun, ${GUN} }]`,
  'ships/fleet.yaml': `ships:
  - { id: scout, from: cutter.yaml, hull: 9 }
  - { id: picket, from: fleet.yaml#scout, armor: 3 }`,
  'ships/list.json': '[{ "id": "007", "from": "../ships/cutter.yaml", "hull": 7 }]',
};

const using = (...ships: string[]) =>
  `rules: span\nships:\n${ships.map((ship) => `  - { ${ship} }\n`).join('')}`;

describe('ship files', () => {
  test('a ship takes the fields that it does not give itself', () => {
    const text = using(
      'from: ships/cutter.yaml',
      'id: wren, From: ships/fleet.yaml#picket, Side: red, weapons: []',
      'id: scout, from: ships\\fleet.yaml',
      'from: ships/list.json',
    );
    expect(shipsOf(read(text, FILES))).toMatchObject([
      { id: 'cutter', side: 'blue', hull: 20, armor: 0, weapons: [{ id: 'gun' }] },
      { id: 'wren', side: 'red', hull: 9, armor: 3, weapons: [] },
      { id: 'scout', hull: 9, armor: 0 },
      { id: '007', hull: 7 },
    ]);
  });

  test('a file is fetched once, however many ships use it', () => {
    const readFile = jest.fn(() => ({ file: 'cutter.yaml', source: FILES['ships/cutter.yaml'] }));
    const text = using('id: a, from: cutter.yaml', 'id: b, from: cutter.yaml');
    readScenario(text, { file: 'battle.yaml', rules: atHand, readFile });
    expect(readFile.mock.calls).toEqual([['cutter.yaml', 'battle.yaml']]);
  });

  test('a mistake in one points into it, once', () => {
    const files = {
      'a.yaml': FILES['ships/cutter.yaml'].replace('hull: 20', 'hull: -1\narmour: 2'),
    };
    expect(mistakesIn(using('id: a, from: a.yaml', 'id: b, from: a.yaml, move: x'), files)).toEqual(
      [
        'battle.yaml:4:34: move: This is "x", and must be a number.',
        'a.yaml:7:7: hull: This is -1, and must be at least 0.',
        'a.yaml:8:1: There is no field "armour" here. Did you mean "armor"?',
      ],
    );
  });

  test.each([
    ['ships/fleet.yaml', 'holds 2 ships. Name one, as in "ships/fleet.yaml#scout".'],
    ['ships/fleet.yaml#pickit', 'has no ship "pickit". Did you mean "picket"?'],
    ['ships/none.yaml', 'There is no file ships/none.yaml.'],
    ['notes.txt', 'Name a .yaml or .json file'],
    ['/ships/cutter.yaml', 'by its path from this one'],
  ])('"from: %s" is one mistake, and the orders that name its ship are none', (from, words) => {
    const text = `${using(`id: a, from: ${from}`)}orders: { fire: { ship: a, target: a, weapons: x } }`;
    const mistakes = mistakesIn(text, FILES);
    expect(mistakes).toEqual([expect.stringContaining(words)]);
    expect(mistakes[0]).toMatch(/^battle.yaml:3:20: from: /);
  });

  test('a circle is refused', () => {
    const files = { 'a.yaml': 'from: b.yaml', 'b.yaml': 'from: a.yaml' };
    expect(mistakesIn(using('id: a, from: a.yaml'), files)).toEqual([
      'b.yaml:1:7: from: One ship is taken from another in a circle. Write one out in full.',
    ]);
  });

  test('with no way to fetch files, naming one is a mistake', () => {
    const reading = () => readScenario(using('from: a.yaml'), { file: 'pasted', rules: atHand });
    expect(mistakesOf(reading)).toEqual([
      'pasted:3:13: from: Ship files cannot be opened here. Write the ship out in full.',
    ]);
  });

  test.each([
    ['hul: 9', 'a.yaml:1:1: There is no field "hul" here. Did you mean "hull"?'],
    ['hull: 9\narmour: 2', 'a.yaml:2:1: There is no field "armour" here. Did you mean "armor"?'],
    [
      '- { id: a, armour: 2 }',
      'a.yaml:1:12: There is no field "armour" here. Did you mean "armor"?',
    ],
    ['ship: [{ hull: 9 }]', 'a.yaml:1:1: There is no field "ship" here. Did you mean "ships"?'],
    [
      'ships: [{ hull: 9 }]\ntitel: x',
      'a.yaml:2:1: There is no field "titel" here. Did you mean "title"?',
    ],
    ['hull: 9\ncolour: red', 'a.yaml:2:1: This is not a ship file for these rules'],
    ['ships: [{ hull: 9 }]\nauthor: x', 'a.yaml:2:1: This is not a ship file for these rules'],
  ])('one slip in a short one, %j, gets its line', (file, mistake) => {
    const text = using(
      'id: a, from: a.yaml, side: b, at: [0, 0], initiative: 1, gunnery: 9, hull: 5',
    );
    expect(mistakesIn(text, { 'a.yaml': file })).toEqual([expect.stringContaining(mistake)]);
  });

  test('an empty one is called empty', () => {
    expect(mistakesIn(using('from: a.yaml'), { 'a.yaml': '# to do' })).toEqual([
      expect.stringContaining('a.yaml: This ship file is empty.'),
    ]);
  });

  test.each([
    'PRIVATE',
    'PRIVATE: PRIVATE',
    'id: PRIVATE',
    '{ "id": "PRIVATE", "kind": "PRIVATE", "memo": "PRIVATE" }',
    '- id: PRIVATE\n- id: PRIVATE',
    'ships: [{ id: PRIVATE, PRIVATE: 1 }]',
    'rules: span\nships: [{ id: PRIVATE, hull: 1 }]',
    'PRIVATE: 1\nPRIVATE: 2',
    'a: *PRIVATE',
    'a: !PRIVATE b',
    'a: !PRIVATE!x b',
    'a: "PRIVATE',
  ])('a file of something else, %j, is never quoted', (other) => {
    for (const from of ['other.yaml', 'other.yaml#x']) {
      const mistakes = mistakesIn(using(`from: ${from}`), { 'other.yaml': other });
      expect(mistakes).toHaveLength(1);
      expect(mistakes[0]).not.toMatch(/private/i);
    }
  });
});

describe('count', () => {
  const dataOf = (orders: string) =>
    read(`${pair('autofire')}orders:\n${orders}`).orders.map(({ data }) => data);

  test('numbers the weapons from 1', () => {
    expect(shipsOf(read(pair()))[0]?.weapons).toMatchObject([
      { id: 'gun-1', damage: 5 },
      { id: 'gun-2', damage: 5 },
      { id: 'lance' },
    ]);
  });

  test('the name without a number stands for them all', () => {
    expect(dataOf('  - fire: { ship: wren, target: hulk, weapons: [lance, gun] }')).toMatchObject([
      { weapons: ['lance', 'gun-1', 'gun-2'] },
    ]);
  });

  test('it works in a "set" order', () => {
    expect(
      dataOf(`  - set: { ship: hulk, weapons: { id: ram, count: "1", ${GUN} } }
  - refit: { ship: hulk, weapon: ram, bump: autofire }`),
    ).toMatchObject([{ weapons: [{ id: 'ram-1' }] }, { weapon: 'ram-1' }]);
  });

  test('an order that takes one weapon must name one', () => {
    expect(
      mistakesOf(() => dataOf('  - refit: { ship: wren, weapon: gun, bump: autofire }')),
    ).toEqual(['battle.yaml:6:34: weapon: "gun" stands for 2 weapons. Name one, as in "gun-1".']);
  });

  test.each(['0', '1.5', 'two', '501', '[2]'])('%s is no count', (count) => {
    expect(mistakesIn(pair().replace('count: 2', `count: ${count}`))).toEqual([
      expect.stringMatching(/^battle.yaml:3:\d+: count: Give a whole number from 1 to 500.$/),
    ]);
  });

  test('a numbered id must not be taken', () => {
    expect(mistakesIn(pair().replace('lance', 'gun-2'))).toEqual([
      expect.stringContaining('There is already a weapon "gun-2".'),
    ]);
  });
});
