import { RowStruck, SYSTEMS } from 'enfilade/mechanics/damage-chart';
import { hardHits } from 'enfilade/rules/hard-hits';
import { LockLost, selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import { AREA_CHART, areaChart, AREAS, neighbourOf } from './index.ts';

const tracks = { sensor: [6], scanner: [0], damageControl: [0] };
const barge = (systems) => ({ id: 'barge', side: 'red', at: '0508', ...tracks, systems });
const rows = (then) => then.eventsOf(RowStruck).map(({ row }) => row);

describe('area-chart 1: each row is an area of the ship', () => {
  test('damage follows it in place of the standard chart', () => {
    const { report } = given({
      rules: [impulse, areaChart],
      ships: [barge({ bridge: 1, lab: 1, shuttle: 1, 'auxiliary-control': 1 })],
    }).when('damage', { ship: 'barge', amount: 2 }, { chart: [2, 12] });
    expect(report.ships.barge.lost).toEqual({ lab: 1, shuttle: 1 });
  });

  test('under span too', () => {
    const hulk = {
      id: 'hulk',
      side: 'red',
      at: [0, 0],
      initiative: 1,
      gunnery: 1,
      hull: 9,
      ...tracks,
      systems: { bridge: 1, lab: 1 },
    };
    const { report } = given({ rules: [span, areaChart], ships: [hulk] }).when(
      'damage',
      { ship: 'hulk', amount: 1 },
      { chart: [2] },
    );
    expect(report.ships.hulk.lost).toEqual({ lab: 1 });
  });

  test('every system is in some area, or stands in for one that is', () => {
    const cells = Object.values(AREA_CHART)
      .flat()
      .map((cell) => cell.replace('*', ''));
    expect(SYSTEMS.filter((system) => !cells.includes(system))).toEqual([
      'security',
      'center-hull',
    ]);
  });
});

test("area-chart 2: no control space comes before a row's sixth cell", () => {
  const early = Object.values(AREA_CHART).flatMap((cells) => cells.slice(0, 5));
  expect(early.filter((cell) => /bridge|auxiliary-control/.test(cell))).toEqual([]);
});

describe('area-chart 3: after an excess-damage point, the rest of the hit moves to a neighbour', () => {
  const ships = [barge({ cargo: 9, 'excess-damage': 3 })];

  test('areas touch each other both ways', () => {
    for (const [row, { neighbours }] of Object.entries(AREAS)) {
      for (const other of neighbours) expect(AREAS[other].neighbours).toContain(Number(row));
    }
  });

  test('the die is shared evenly among the neighbours', () => {
    const dice = [1, 2, 3, 4, 5, 6];
    expect(dice.map((die) => neighbourOf(2, die))).toEqual([3, 3, 3, 6, 6, 6]);
    expect(dice.map((die) => neighbourOf(7, die))).toEqual([4, 4, 6, 6, 10, 10]);
  });

  test('a hard hit spreads until it finds boxes', () => {
    given({ rules: [impulse, hardHits, areaChart], ships })
      .when('damage', { ship: 'barge', amount: 6 }, { chart: [2], spread: [1, 6] })
      .thenTells(
        'barge, rolled 2: row 2 takes excess-damage (column M, 2 left).',
        'barge, spreading from the command tower on a 1: row 3 takes excess-damage (column M, 1 left).',
        'barge, spreading from the bow on a 6: row 11 takes 4 cargo (column J, 5 left).',
      );
  });

  test('point by point, the rest go to the neighbour unrolled', () => {
    const then = given({ rules: [impulse, areaChart], ships }).when(
      'damage',
      { ship: 'barge', amount: 4 },
      { chart: [7, 2], spread: [4] },
    );
    expect(rows(then)).toEqual([7, 2, 6, 6]);
    expect(then.report.ships.barge.lost).toEqual({ cargo: 3, 'excess-damage': 1 });
  });
});

test('area-chart 4: the lock is not lost', () => {
  const weapons = [
    { id: 'left', type: 'disruptor' },
    { id: 'right', type: 'disruptor' },
  ];
  const then = given({
    rules: [impulse, hardHits, selectiveTargetting, areaChart],
    ships: [
      { id: 'wolf', side: 'blue', at: '0504', weapons },
      barge({ cargo: 9, 'excess-damage': 3 }),
    ],
  })
    .after('fire', { ship: 'wolf', target: 'barge', weapons: 'all', aim: 2 })
    .when('advance', {}, { hit: [1, 1], spread: [6, 6] })
    .thenEventsOf(LockLost);
  expect(rows(then)).toEqual([2, 6, 2, 6]);
  expect(then.report.ships.barge.lost).toEqual({ cargo: 6, 'excess-damage': 2 });
});
