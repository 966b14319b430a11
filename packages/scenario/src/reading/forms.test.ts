import { dump, load } from 'js-yaml';
import { CLEAN, gist, GUN, HULL, mistakesIn, pair, read, shipsOf } from './reading.fixture.ts';

const swapped = (from: string, to: string) => {
  expect(CLEAN).toContain(from);
  return CLEAN.replace(from, to);
};

test('a clean file gives its title, dice, rules, ships in full and orders', () => {
  const scenario = read(CLEAN);
  expect(gist(scenario)).toMatchObject({
    title: 'A clean file',
    dice: { seed: 's-1' },
    rules: [
      ['span', undefined],
      ['time-on-target', { onFailure: 'drop-penalty' }],
      ['station-arcs', undefined],
    ],
    orders: [
      {
        order: 'fire',
        data: { ship: 'wren', target: 'keep', weapons: ['gun'] },
        rolls: { gunnery: [7] },
      },
      { order: 'end-round', data: {} },
      { order: 'salvo', data: { target: 'keep', attacks: [{ ship: 'wren', weapons: 'all' }] } },
    ],
  });
  expect(shipsOf(scenario)).toMatchObject([
    { id: 'wren', at: [-2, 0.5], comms: false, turnRate: 90, weapons: [{ maxDamage: 30 }] },
    { id: 'keep', kind: 'station', stationArcs: { fixed: '1/3' }, weapons: [] },
  ]);
});

describe('these give the same result as the clean file', () => {
  const same = (source: string | Uint8Array) =>
    expect(gist(read(source))).toEqual(gist(read(CLEAN)));

  test.each([
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['bytes with a byte-order mark', new TextEncoder().encode(`\ufeff${CLEAN}`)],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['blank lines and trailing space', CLEAN.replaceAll('\n', ' \t\n\n')],
    ['document marks', `---\n${CLEAN}---\n`],
    ['JSON', JSON.stringify(load(CLEAN))],
    ['JSON indented with tabs', JSON.stringify(load(CLEAN), null, '\t')],
    ['JSON with no indentation', JSON.stringify(load(CLEAN), null, 1).replace(/^ +/gm, '')],
    ['keys in another order', dump(load(CLEAN), { sortKeys: true })],
    ['"parts" and "$schema"', `$schema: x.json\nparts: { any: [thing] }\n${CLEAN}`],
  ])('%s', (_, source) => same(source));

  test.each([
    ['ships:', 'Ships:'],
    ['time-on-target', 'Time On Target'],
    ['station-arcs', 'STATION_ARCS'],
    ['- station-arcs', '- station-arcs:'],
    ['onFailure: drop-penalty', 'on failure: Drop Penalty'],
    ['maxDamage', 'max_damage'],
    ['heavy-laser', 'Heavy Laser'],
    ['mount: turret', 'Mount: TURRET'],
    ['hull: 50', 'hull: "50"'],
    ['hull: 50', 'hull: 050'],
    ['hull: 50', 'hull: +50.0'],
    ['hull: 50', 'hull: ５０'],
    ['[-2, 0.5]', '[−2, .5]'],
    ['[-2, 0.5]', '[\n      -2,\n      0.5,\n    ]'],
    ['comms: false', 'comms: No'],
    ['comms: false', 'comms: "FALSE"'],
    ['      - id: gun', '        id: gun'],
    ['      - id: gun', '      gun:'],
    ['weapons: [gun]', 'weapons: gun'],
    ['weapons: all', 'weapons: ALL'],
    ['[{ ship: wren, weapons: all }]', '{ ship: wren, weapons: all }'],
    ['rolls: { gunnery: [7] }', 'Rolls: { Gunnery: "7" }'],
    ['- fire', '- FIRE'],
    ['- end-round', '- End Round'],
    ['- end-round', '- end_round:'],
    ['- end-round', '- end-round: {}'],
    ['- end-round', '- { end-round: null }'],
  ])('%j typed as %j', (from, to) => same(swapped(from, to)));
});

describe('names', () => {
  const names = ['no', '007', '1e3', '0712', 'null', 'true', '0x1F', '1.50', '2024-01-02'];

  test.each([...names, 'constructor', '__proto__', 'toString', '星の船', 'نجم', 'Ærø 🚀'])(
    '%s stays as typed, as a ship, a side, a weapon, a key and a seed',
    (name) => {
      const fields = `${HULL.replace('blue', name)}, weapons: { ${name}: { ${GUN} } }`;
      const scenario = read(`rules: span\nseed: ${name}\nships:\n  ${name}: { ${fields} }
orders: { fire: { ship: ${name}, target: ${name}, weapons: ${name} } }`);
      expect(scenario.dice).toEqual({ seed: name });
      expect(shipsOf(scenario)).toMatchObject([{ id: name, side: name, weapons: [{ id: name }] }]);
      expect(scenario.orders[0]?.data).toEqual({ ship: name, target: name, weapons: [name] });
    },
  );

  test('an accent is the same however it is composed', () => {
    const [composed, apart] = ['\u00c9p\u00e9e', 'E\u0301pe\u0301e'];
    const ships = `rules: span\nships:\n  - { id: ${apart}, ${HULL} }\n`;
    expect(
      read(`${ships}orders: { damage: { ship: ${composed}, amount: 1 } }`).orders[0]?.data,
    ).toEqual({
      ship: apart,
      amount: 1,
    });
    expect(mistakesIn(`${ships}  - { id: ${composed}, ${HULL} }`)).toEqual([
      `battle.yaml:4:11: id: There is already a ship "${apart}". Give this one another id.`,
    ]);
  });

  test('a weapon named "All" is not all of them', () => {
    const text = `${pair().replace('lance', 'All')}orders: { fire: { ship: wren, target: hulk, weapons: All } }`;
    expect(read(text).orders[0]?.data.weapons).toEqual(['All']);
  });

  test('a null in JSON is no seed', () => {
    expect(read(JSON.stringify({ ...(load(CLEAN) as object), seed: null })).dice).toEqual({});
  });
});

test('a merge is overridden by a field in any spelling, and by an earlier merge', () => {
  const [ship] = shipsOf(
    read(`parts: [&a { armor: 1, turnRate: 10 }, &b { armor: 2, move: 3, ${HULL} }]
rules: span
ships: { <<: [*a, *b], id: wren, Turn Rate: 45 }`),
  );
  expect(ship).toMatchObject({ armor: 1, move: 3, turnRate: 45 });
});

test('orders and a seed may be left out, and dice may be unpredictable', () => {
  expect(read(pair())).toMatchObject({ orders: [], dice: {} });
  expect(read(`${pair()}orders:\ndice: Unpredictable`)).toMatchObject({
    orders: [],
    dice: { dice: 'unpredictable' },
  });
});

describe("a plugin's own schemas guide the reading", () => {
  test('of its id, options and fields', () => {
    const fields =
      ', Captain: { name: 007, aides: { NAME: no } }, pennant: dd 12, remarks: [1, 007, true, ~]';
    const scenario = read(pair('{ Marines: { most parties: "4" } }', fields));
    expect(scenario.rules).toMatchObject([{ id: 'boarding-parties', chosen: { mostParties: 4 } }]);
    expect(shipsOf(scenario)[0]).toMatchObject({
      captain: { name: '007', aides: [{ name: 'no' }] },
      pennant: 'DD-12',
      remarks: [1, '007', true, null],
    });
  });

  test('of the usual keys of a record that takes others too', () => {
    const [ship] = shipsOf(read(pair('marines', ', stores: { smallArms: "2", Rum: 1 }')));
    expect(ship?.stores).toEqual({ 'small-arms': 2, Rum: 1 });
  });

  test('of its orders and rolls', () => {
    const { orders } = read(`${pair('marines')}orders:
  - Board Ship: { cover: { gun: yes }, ship: wren, by: { kind: Assault Boat, size: 07 } }
    rolls: { Hand To Hand: 3, Loot Table: 2, gun: 1 }
  - board_ship: { ship: wren, parties: { hulk: "2" }, by: { kind: beam, size: 07 } }`);
    expect(orders.map(({ data }) => data)).toEqual([
      {
        ship: 'wren',
        cover: { 'gun-1': true, 'gun-2': true },
        by: { kind: 'assault-boat', size: 7 },
      },
      { ship: 'wren', parties: { hulk: 2 }, by: { kind: 'beam', size: '07' } },
    ]);
    expect(orders[0]?.rolls).toEqual({ 'hand-to-hand': [3], 'loot-table': [2], gun: [1] });
  });

  test('and nothing that they would drop is lost in silence', () => {
    const ships = pair('marines').replace('hulk', '__proto__');
    expect(
      mistakesIn(
        `${ships}orders:\n  - board-ship: { ship: wren, partys: 2, parties: { __proto__: 1 } }`,
      ),
    ).toEqual([
      'battle.yaml:6:31: There is no field "partys" here. Did you mean "parties"?',
      'battle.yaml:6:64: __proto__: The rule that reads this cannot take it as a key. Use another name.',
    ]);
  });
});
