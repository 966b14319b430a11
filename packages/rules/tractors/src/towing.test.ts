import { movement } from 'enfilade/rules/movement';
import {
  atStart,
  hold,
  holders,
  linked,
  pass,
  places,
  release,
  underWay,
} from './tractors.fixture.ts';

const drone = ['launch', { ship: 'ram', weapon: 'rack', target: 'tug' }];

describe('5: a held shuttle or seeker', () => {
  test('makes no step of its own, and goes with a holder that it does not slow', () => {
    const then = underWay({ tug: { speed: 16, facing: 'A' }, gig: { speed: 6, facing: 'D' } })
      .after(...hold('gig'))
      .when(...pass(10));
    expect(places(then, 'tug', 'gig')).toEqual(['1004A', '1006D']);
  });

  test('makes no turn at rest', () => {
    const held = underWay()
      .after('steer', { ship: 'gig', turn: 'left' })
      .after(...hold('gig'));
    expect(places(held.when(...pass(30)), 'gig')).toEqual(['1011A']);
  });

  test('is carried when its holder is', () => {
    const then = linked({ tug: { speed: 16, facing: 'A' } })
      .after(...hold('dory', 'ram'))
      .when(...pass(6));
    expect(places(then, 'tug', 'ram', 'dory')).toEqual(['1007A', '1010A', '1011A']);
  });

  test("hits nothing in its target's hex, until the impulse after it is freed there", () => {
    const held = atStart({ ram: { at: '1010' } })
      .after(...drone)
      .after(...hold('ram-rack-1'))
      .after(...pass(5));
    const shields = ({ report }) => report.ships.tug.shields.reduce((sum, each) => sum + each);
    expect(shields(held.when(...release('ram-rack-1')))).toBe(120);
    expect(shields(held.after(...release('ram-rack-1')).when(...pass()))).toBe(120 - 12);
  });
});

describe('6: of two linked ships', () => {
  // Speeds under 16 make no step on impulse 2, so the link is made where the ships start.
  const toTurnsEnd = (tug, ram) =>
    linked({ tug: { facing: 'A', ...tug }, ram: { facing: 'D', ...ram } }).when(...pass(30));

  test.each([
    ['the holder leads at 12 ÷ 2', { speed: 12 }, { speed: 11 }, ['1004A', '1006D']],
    ['the held ship leads at 13 ÷ 2', { speed: 12 }, { speed: 13 }, ['1016A', '1018D']],
    [
      'a tie is the holder’s, at 4 ÷ 1⅓',
      { speed: 4 },
      { speed: 12, moveCost: '1/3' },
      ['1007A', '1009D'],
    ],
    [
      'the slower leads at 9 ÷ 2',
      { speed: 15, moveCost: 0.5 },
      { speed: 6, moveCost: 1.5 },
      ['1014A', '1016D'],
    ],
    ['a holder of size class 1 stops both', { sizeClass: 1 }, { speed: 15 }, ['1010A', '1012D']],
  ])('%s', (_, tug, ram, expected) => {
    expect(places(toTurnsEnd(tug, ram), 'tug', 'ram')).toEqual(expected);
  });

  test('each keeps its own speed in the report', () => {
    const { tug, ram } = toTurnsEnd({ speed: 12 }, { speed: 5 }).report.ships;
    expect([tug.speed, ram.speed]).toEqual([12, 5]);
  });

  test('one that has surrendered has no pull, and is carried', () => {
    const then = linked({ tug: { facing: 'A', speed: 4 }, ram: { speed: 15 } })
      .after('surrender', { ship: 'ram' })
      .when(...pass(30));
    expect(places(then, 'tug', 'ram')).toEqual(['1008A', '1010A']);
  });

  test("the leader's turn mode is that of the speed at which it flies", () => {
    // Speed 4 steps on 8, 16 and 24, with turn mode 1. At speed 8 it would be 2.
    const left = ['steer', { ship: 'tug', turn: 'left' }];
    const then = linked({ tug: { speed: 8 } })
      .after(...left)
      .after(...pass(6))
      .after(...left)
      .when(...pass(8));
    expect(then.report.ships.tug.facing).toBe('B');
  });

  test('only one whose own speed is 0 turns at rest, and the link holds', () => {
    const then = linked({ tug: { speed: 1 } })
      .after('steer', { ship: 'tug', turn: 'left' })
      .after('steer', { ship: 'ram', turn: 'left' })
      .when(...pass(30));
    expect([places(then, 'tug', 'ram'), holders(then)]).toEqual([
      ['1010D', '1012F'],
      { ram: 'tug' },
    ]);
  });
});

describe('7: carrying', () => {
  // Tug flies at 8 ÷ 2, and steps on impulse 8.
  const toEdge = (tug, ram, ...more) =>
    linked({ tug: { at: tug, facing: 'A', speed: 8 }, ram: { at: ram } }, ...more).when(...pass(6));
  const walls = movement.with({ walls: true });

  test("goes the way of the carrier's slip", () => {
    const then = linked({ tug: { facing: 'A', speed: 8 } })
      .after('steer', { ship: 'tug', slip: 'right' })
      .when(...pass(6));
    expect(places(then, 'tug', 'ram')).toEqual(['1110A', '1112A']);
  });

  test('does not happen when the step is lost to a wall', () => {
    const then = toEdge('1001', '1003', walls);
    expect([places(then, 'tug', 'ram'), holders(then)]).toEqual([
      ['1001A', '1003A'],
      { ram: 'tug' },
    ]);
  });

  test.each([[[]], [[walls]]])('ends the link if the load would leave the map (%#)', (more) => {
    const then = toEdge('1003', '1001', ...more);
    expect([places(then, 'tug', 'ram'), holders(then)]).toEqual([['1002A', '1001A'], {}]);
  });

  test('ends the link if the carrier leaves the map, and the load stays', () => {
    const then = toEdge('1001', '1003');
    expect([then.report.ships.tug.withdrawn, places(then, 'ram'), holders(then)]).toEqual([
      true,
      ['1003A'],
      {},
    ]);
  });
});
