import { atOx, battle, sevens } from './impulse.fixture.ts';
import { DefencesStruck, RunEnded, ShotJudged } from './index.ts';

const pulsing = (changes, more) => battle(changes).after('fire', atOx(['ppd'], more));
const locked = (changes) => pulsing(changes).after('advance', {}, { hit: [2] });
const pulses = (then) =>
  then
    .eventsOf(ShotJudged)
    .map(({ roll, damage }) => `${roll ?? 'locked'} ${damage ? 'hit' : 'miss'}`);

describe('impulse weapons: the PPD', () => {
  test('four pulses, one an impulse, roll until one hits', () => {
    const then = pulsing().when('advance', { impulses: 9 }, { hit: [10, 9] });
    expect(pulses(then)).toEqual(['10 miss', '9 hit', 'locked hit', 'locked hit']);
    expect(then.eventsOf(ShotJudged).map(({ pulse }) => pulse.impulse)).toEqual([1, 2, 3, 4]);
    expect(then.report.ships.ox.shields).toEqual([18, 27, 30, 30, 30, 27]);
  });

  test('a worse shift forces a new roll, and a hit locks under that shift', () => {
    const then = locked()
      .after('ew', { ship: 'ox', ecm: 1 })
      .when('advance', { impulses: 3 }, { hit: [9, 8] });
    expect(pulses(then)).toEqual(['9 miss', '8 hit', 'locked hit']);
  });

  test('a lock lost to a miss stays lost when the shift falls again', () => {
    const then = locked()
      .after('ew', { ship: 'ox', ecm: 1 })
      .after('advance', {}, { hit: [9] })
      .after('ew', { ship: 'kite', eccm: 1 })
      .when('advance', {}, { hit: [10] });
    expect(pulses(then)).toEqual(['10 miss']);
  });

  test('a shift that falls and comes back is no worse than the one it locked under', () => {
    const then = battle()
      .after('advance', { impulses: 31 })
      .after('ew', { ship: 'ox', ecm: 1 })
      .after('fire', atOx(['ppd']))
      .after('advance', { impulses: 2 }, { hit: [2] })
      .after('ew', { ship: 'ox', ecm: 3 })
      .when('advance');
    expect(pulses(then)).toEqual(['locked hit']);
  });

  test('each pulse takes the range and the shield of its own impulse', () => {
    const { report } = locked()
      .after('move', { ship: 'ox', to: '2036', facing: 'D' })
      .when('advance');
    expect(report.ships.ox.shields).toEqual([26, 29, 29, 28, 29, 29]);
  });

  const narrow = { kite: { weapons: [{ id: 'ppd', type: 'ppd', arcs: ['FA'] }] } };
  test.each([
    [
      'move',
      { ship: 'kite', facing: 'A' },
      "ox is out of the arc of kite's ppd, which is FA (impulse 3).",
    ],
    [
      'move',
      { ship: 'ox', to: '2023' },
      "ox is 3 hexes away, and kite's ppd fires from 4 to 40 (impulse 8).",
    ],
    [
      'set',
      { ship: 'kite', weapons: [{ id: 'ppd', type: 'ppd', destroyed: true }] },
      'It is destroyed.',
    ],
    ['set', { ship: 'kite', destroyed: true }, 'kite is destroyed.'],
    ['set', { ship: 'ox', destroyed: true }, 'ox is destroyed.'],
    ['set', { ship: 'kite', weapons: [] }, 'The referee has replaced it.'],
  ])('the run ends when a pulse falls due after %s %j', (order, data, reason) => {
    locked(narrow)
      .after(order, data)
      .when('advance', { impulses: 3 })
      .thenEventsOf(RunEnded, { ship: 'kite', weapon: 'ppd', reason })
      .thenEventsOf(ShotJudged);
  });

  test('leaving the arc and coming back between pulses does not end it', () => {
    const then = locked(narrow)
      .after('move', { ship: 'kite', facing: 'A' })
      .after('move', { ship: 'kite', facing: 'D' })
      .when('advance');
    expect(pulses(then)).toEqual(['locked hit']);
  });

  test('the wait to fire again runs from the first pulse', () => {
    const again = battle()
      .after('advance', { impulses: 30 })
      .after('fire', atOx(['ppd']))
      .after('advance', { impulses: 8 }, { hit: [2] })
      .when('fire', atOx(['ppd']));
    expect(again.outcome.status).toBe('done');
  });

  test.each([
    [
      [9, 5, 9, 9, 9, 6],
      [1, 6, 2],
    ],
    [
      [9, 5, 9, 9, 9, 5],
      [1, 2, 6],
    ],
  ])('with shields %j the parts strike %j', (shields, order) => {
    const struck = pulsing({ ox: { shields } })
      .when('advance', {}, { hit: [2] })
      .eventsOf(DefencesStruck);
    expect(struck.map(({ shields: [{ shield }] }) => shield)).toEqual(order);
  });

  test('the parts are three volleys', () => {
    const { report } = pulsing({ ox: { shields: [0, 0, 0, 0, 0, 0] } }).when(
      'advance',
      {},
      { hit: [2], chart: [5, 5, ...sevens(2), 5, 5] },
    );
    expect(report.ships.ox.lost).toEqual({ 'right-warp': 3, 'aft-hull': 1, cargo: 2 });
  });

  test('a shuttle takes the first part only', () => {
    const { report } = pulsing({}, { target: 'gig' }).when('advance', {}, { hit: [2] });
    expect(report.ships.gig.hull).toBe(20 - 4);
  });
});
