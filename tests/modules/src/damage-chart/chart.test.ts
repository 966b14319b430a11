import { Vessels } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { hulk, points, ship, taken } from './chart.fixture.ts';
import {
  allocate,
  chartOf,
  damageChart,
  newSheet,
  ROWS,
  STANDARD_CHART,
} from 'enfilade/mechanics/damage-chart';

const EXCESS = 'excess-damage';
const load = (fields, options = {}) =>
  createBattle({ rules: [damageChart.with(options), impulse], ships: [hulk(fields)] });

test('the standard chart has its once-only cells where the game has them', () => {
  const starred = ROWS.map((row) =>
    STANDARD_CHART[row].map((cell) => (cell.endsWith('*') ? '*' : '.')).join(''),
  );
  expect(starred).toEqual([
    '*****........',
    '**.....*.....',
    '**...........',
    '*....*.......',
    '....*........',
    '.............',
    '....*........',
    '*....*.......',
    '**...........',
    '**.....*.....',
    '*****........',
  ]);
});

describe('the options', () => {
  const chart = Object.fromEntries(ROWS.map((row) => [row, ['Aft Hull *', 'lab', EXCESS]]));
  const systems = { 'aft-hull': 5, lab: 5, cargo: 5 };

  test('"chart" gives another chart', () => {
    const then = ship({ systems }, damageChart.with({ chart })).when(...points([7, 7, 2]));
    expect(taken(then)).toEqual(['aft-hull', 'lab', 'aft-hull']);
  });

  test('"rows" replaces some rows, and "systems" adds names', () => {
    const options = { rows: { 2: ['sickbay', EXCESS] }, systems: ['Sickbay'] };
    const then = ship({ systems: { ...systems, sickbay: 1 } }, damageChart.with(options)).when(
      ...points([2, 7]),
    );
    expect(taken(then)).toEqual(['sickbay', 'cargo']);
  });

  test('the chart in force can be asked for', () => {
    const { state } = load({}, { rows: { 2: [EXCESS] } });
    expect(chartOf(state, state.read(Vessels)[0])).toEqual({ ...STANDARD_CHART, 2: [EXCESS] });
  });

  const LAST = 'A row has "excess-damage" as its last cell, with no star, and nowhere else.';
  test.each([
    [{ 5: undefined }, '5: This is missing. Give a list.'],
    [
      { top: [EXCESS] },
      'top: There is no field "top" here. Choose from 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12.',
    ],
    [{ 5: [] }, `5: ${LAST}`],
    [{ 5: ['lab'] }, `5: ${LAST}`],
    [{ 5: ['excess-damage*'] }, `5: ${LAST}`],
    [{ 5: [EXCESS, 'lab', EXCESS] }, `5: ${LAST}`],
    [
      { 5: ['lab', 'brige*', EXCESS] },
      '5[1]: There is no system "brige". Did you mean "bridge"? To add one, list it in the option "systems".',
    ],
  ])('a malformed chart fails at load: %j', (rows, message) => {
    expect(() => load({}, { chart: { ...chart, ...rows } })).toThrow(
      new Error(`rules[0].damage-chart.chart.${message}`),
    );
  });
});

describe('systems', () => {
  test('are read however they are spelt', () => {
    const then = ship({ systems: { 'Forward Hull': 1, aft_hull: 1 } }).when(...points([6, 8]));
    expect(taken(then)).toEqual(['forward-hull', 'aft-hull']);
  });

  test.each([
    [
      { 'centre-hull': 1 },
      '.centre-hull: There is no system "centre-hull". Did you mean "center-hull"?',
    ],
    [
      { phaser: 2 },
      `.phaser: There is no system "phaser". List each weapon under the ship's "weapons".`,
    ],
    [
      { 'damage-control': 2 },
      `.damage-control: There is no system "damage-control". It is a track: give it as the ship's own field "damageControl".`,
    ],
    [
      { lab: 1, Lab: 2 },
      '.Lab: "lab" is listed twice. List it once, with its groupings as [6, 6].',
    ],
    [
      { lab: 'two' },
      '.lab: Give a whole number of boxes from 0 to 1000, or a list of groupings such as [6, 6].',
    ],
    [{ lab: Array(11).fill(1000) }, ': This is 11000 boxes, and a vessel may have at most 10000.'],
  ])('a mistake fails at load: %#', (systems, message) => {
    expect(() => load({ systems })).toThrow(new Error(`ships[0].systems${message}`));
  });
});

describe('allocate', () => {
  const sheet = newSheet({ systems: { bridge: 2, cargo: 1 }, sensor: [6] });
  const weapons = [{ id: 'gun', type: 'laser', kind: 'phaser', worth: 1 }];
  const place = (request, ...rolls) => allocate({ ...request, roll: () => rolls.shift() });
  const boxes = ({ strikes }) => strikes.flatMap(({ losses }) => losses.map(({ box }) => box));

  test('places the hits of one volley, and changes nothing that it is given', () => {
    const first = place({ sheet, weapons, hits: [2, 1] }, 2, 4, 2);
    expect(boxes(first)).toEqual(['bridge', 'phaser', 'damage-control']);
    expect([first.weapons, first.destroyed]).toEqual([[], false]);
    expect([sheet.lost, weapons.length]).toEqual([[], 1]);
  });

  test('goes on from the last allocation, and stops when the vessel is destroyed', () => {
    const last = place({ ...place({ sheet, hits: [1] }, 7), hits: [5] }, 2, 7);
    expect([boxes(last), last.destroyed]).toEqual([['bridge'], true]);
  });

  test('refuses a roll or a hit that cannot be', () => {
    expect(() => place({ sheet, hits: [1] }, 13)).toThrow('the chart has no row 13');
    expect(() => place({ sheet, hits: [1.5] })).toThrow('a hit cannot be 1.5 points');
  });
});
