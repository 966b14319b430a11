import { allocate, damageChart, newSheet, RowStruck } from 'enfilade/mechanics/damage-chart';
import { impulse } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { hardHit, hardHits } from './index.ts';

const EXCESS = 'excess-damage';
const barge = {
  id: 'barge',
  side: 'red',
  at: '0505',
  sensor: [6],
  scanner: [0],
  damageControl: [0],
};
const bolts = ['one', 'two'].map((id) => ({ id, type: 'disruptor' }));
const hawk = { id: 'hawk', side: 'blue', at: '0501', weapons: bolts };

const battle = (fields, rows) =>
  given({
    rules: [impulse, hardHits, damageChart.with({ rows })],
    ships: [{ ...barge, ...fields }, hawk],
  });
const hit = (amount, chart, shield) => ['damage', { ship: 'barge', amount, shield }, { chart }];
const bothBolts = (fields, chart) =>
  battle(fields)
    .after('fire', { ship: 'hawk', target: 'barge', weapons: 'all' })
    .when('advance', {}, { hit: [1, 1], chart });

/** For each roll, what its cells took. */
const walks = (then) =>
  then
    .eventsOf(RowStruck)
    .map(({ losses }) =>
      losses.map(({ box, count, weapon }) => weapon ?? `${count} ${box}`).join(', '),
    );

test("hard-hits 1: one roll places all of one weapon's internals, and weapons are not pooled", () => {
  const then = bothBolts({ systems: { cargo: 9, 'aft-hull': 9 } }, [7, 8]);
  expect(walks(then)).toEqual(['4 cargo', '4 aft-hull']);
});

describe('hard-hits 2: once-only cells', () => {
  test('each takes one point, and is fresh again at every roll', () => {
    const then = bothBolts({ systems: { 'right-warp': 9, 'aft-hull': 9 } }, [5, 5]);
    expect(walks(then)).toEqual(['1 right-warp, 3 aft-hull', '1 right-warp, 3 aft-hull']);
  });

  test('one that has no box is passed over, and the path ends where the hit does', () => {
    const then = battle({ systems: { security: 3, 'aft-hull': 3, 'left-warp': 9 } }).when(
      ...hit(4, [2]),
    );
    then.thenTells('barge, rolled 2: row 2 takes security, aft-hull and 2 left-warp.');
    expect(then.eventsOf(RowStruck)[0].path).toHaveLength(6);
  });
});

describe('hard-hits 3: any other cell empties one grouping', () => {
  test('and the hit moves right, past the other groupings and center-hull', () => {
    const systems = { 'forward-hull': [2, 5], 'center-hull': 5, impulse: 9 };
    expect(walks(battle({ systems }).when(...hit(5, [6])))).toEqual(['2 forward-hull, 3 impulse']);
  });

  test('a system that comes again in the row gives up another grouping', () => {
    const systems = { 'right-warp': [1, 3], impulse: 1 };
    expect(walks(battle({ systems }).when(...hit(4, [5])))).toEqual([
      '1 right-warp, 1 impulse, 2 right-warp',
    ]);
  });

  test('any-warp stays with the engine that its first point picked', () => {
    const systems = { 'left-warp': 3, 'right-warp': 4, probe: 1 };
    expect(walks(battle({ systems }).when(...hit(5, [7])))).toEqual(['4 right-warp, 1 probe']);
  });

  test('a track is one grouping, and keeps its last box', () => {
    const then = battle(
      { sensor: [6, 5, 4], systems: { lab: 5 } },
      { 7: ['sensor', 'lab', EXCESS] },
    );
    expect(walks(then.when(...hit(3, [7])))).toEqual(['2 sensor, 1 lab']);
  });

  const phaser = (id, type, bank, arcs) => ({ id, type: `phaser-${type}`, bank, arcs });
  const phasers = (weapons, amount, shield) =>
    walks(battle({ weapons, systems: { probe: 9 } }).when(...hit(amount, [7], shield)));

  test('a weapon without a bank is a grouping by itself', () => {
    expect(phasers([phaser('a', 1), phaser('b', 1)], 2)).toEqual(['a, 1 probe']);
  });

  test('a bank is the qualifying weapons of one type, and the first point picks it', () => {
    const weapons = [
      phaser('better', 1, 'wing'),
      phaser('a', 3, 'wing'),
      phaser('elsewhere', 3, 'tail'),
      phaser('sheltered', 3, 'wing', ['RA']),
      phaser('b', 3, 'wing'),
      phaser('c', 3, 'wing'),
    ];
    expect(phasers(weapons, 4, 1)).toEqual(['a, b, c, 1 probe']);
  });

  test("each weapon lost counts toward the chart's three", () => {
    const weapons = [
      phaser('a', 3, 'wing'),
      phaser('b', 3, 'wing'),
      phaser('c', 3),
      phaser('best', 1),
    ];
    expect(walks(bothBolts({ weapons, systems: { probe: 9 } }, [7, 7]))).toEqual([
      'a, b, 2 probe',
      'best, 3 probe',
    ]);
  });
});

describe('hard-hits 4: excess damage', () => {
  test('takes one point, and what is left is rolled again', () => {
    const systems = { bridge: 2, lab: 1, cargo: 9, [EXCESS]: 5 };
    expect(walks(battle({ systems }).when(...hit(7, [2, 2, 7])))).toEqual([
      '1 bridge, 1 lab, 1 excess-damage',
      '1 bridge, 1 excess-damage',
      '2 cargo',
    ]);
  });

  test('takes cargo only when its own boxes are gone, and one at a time', () => {
    const systems = { cargo: 9, [EXCESS]: 1 };
    expect(walks(battle({ systems }).when(...hit(3, [2, 2, 2])))).toEqual([
      '1 excess-damage',
      '1 cargo',
      '1 cargo',
    ]);
  });

  test('with nothing to take it destroys the vessel', () => {
    battle({ systems: { lab: 2 } })
      .when(...hit(9, [6]))
      .thenTells(
        'barge, rolled 6: row 6 takes 2 lab, then finds nothing left.',
        'barge is destroyed.',
      );
  });
});

test('hardHit allocates without a battle', () => {
  const sheet = newSheet({ systems: { cargo: [2, 2], battery: 9 } });
  const { lost } = allocate({ sheet, hits: [5], roll: () => 7, walker: hardHit }).sheet;
  expect(lost).toEqual([
    { id: 'cargo', count: 2 },
    { id: 'battery', count: 3 },
  ]);
});
