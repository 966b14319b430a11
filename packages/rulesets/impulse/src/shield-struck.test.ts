import { atOx, battle, start } from './impulse.fixture.ts';
import { DefencesStruck, ShotJudged } from './index.ts';

const struck = (earlier, more) =>
  earlier
    .after('fire', atOx(['beam'], more))
    .when('advance', {}, { hit: [1] })
    .eventsOf(ShotJudged)[0].shield;
const onBoundary = (one, six, at = '1923') =>
  battle({ kite: { at }, ox: { shields: [one, 30, 30, 30, 30, six] } });

describe('impulse 4: shields', () => {
  test('the one struck faces the firer', () => {
    const shields = [...'ABCDEF'].map((facing) => struck(battle({ ox: { facing } })));
    expect(shields).toEqual([1, 6, 5, 4, 3, 2]);
  });

  test('on a boundary it is the stronger, and the lower number on a tie', () => {
    expect([struck(onBoundary(9, 10)), struck(onBoundary(9, 9))]).toEqual([6, 1]);
  });

  test('the stronger is judged when the resolution starts', () => {
    const { report } = onBoundary(20, 19)
      .after('fire', atOx(['bolt', 'tube']))
      .after('damage', { ship: 'ox', amount: 2, shield: 1 })
      .when('advance', {}, { hit: [1, 1] });
    expect(report.ships.ox.shields).toEqual([18, 30, 30, 30, 30, 19 - 4 - 8]);
  });

  test('the referee may name either, and one that does not qualify is ignored', () => {
    expect([1, 2].map((shield) => struck(onBoundary(9, 10), { shield }))).toEqual([1, 6]);
  });

  test('a side may not name one', () => {
    expect(
      start()
        .side('blue')
        .send('fire', atOx(['beam'], { shield: 1 })),
    ).toMatchObject({
      status: 'refused',
      rule: 'impulse',
      message:
        'Only the referee may name the "shield" that fire strikes (impulse 4). Leave it out.',
    });
  });
});

describe('impulse 4: in one hex', () => {
  const apart = battle({ ox: { shields: [10, 11, 12, 13, 15, 14] } });
  const kiteCame = apart.after('move', { ship: 'kite', to: '2024' });

  test('a firer that arrived later strikes from where it came', () => {
    expect(struck(kiteCame)).toBe(1);
  });

  test('a target that arrived later is struck as if it were still where it came from', () => {
    const both = apart
      .after('move', { ship: 'kite', to: '2027' })
      .after('move', { ship: 'ox', to: '2027' });
    expect(struck(both)).toBe(4);
  });

  test('a move that keeps the hex is no arrival', () => {
    expect(struck(kiteCame.after('move', { ship: 'ox', to: '2024', facing: 'B' }))).toBe(6);
  });

  test('with no direction it is the strongest of all six, or any that the referee names', () => {
    const put = apart.after('set', { ship: 'kite', at: '2024' });
    expect([struck(put), struck(put, { shield: 3 })]).toEqual([5, 3]);
    expect(struck(battle({ kite: { at: '2024' } }))).toBe(1);
  });
});

describe('impulse weapons: a PPD from a shield boundary', () => {
  const parts = (earlier, more, impulses = 1) =>
    earlier
      .after('fire', atOx(['ppd'], more))
      .when('advance', { impulses }, { hit: [2] })
      .eventsOf(DefencesStruck)
      .map(({ shields: [{ shield, share }] }) => `${share} on ${shield}`);

  // Each hex is due east of ox, between its shields 2 and 3.
  test.each([
    ['2424', ['3 on 3', '3 on 2']],
    ['3224', ['3 on 3', '2 on 2']],
    ['3624', ['2 on 3', '2 on 2']],
    ['4224', ['2 on 3', '1 on 2']],
    ['4624', ['1 on 3', '1 on 2']],
    ['5224', ['1 on 3']],
  ])('from %s a pulse is %j, the stronger first', (at, expected) => {
    const ox = { shields: [9, 8, 9, 9, 9, 9] };
    expect(parts(battle({ kite: { at }, ox }))).toEqual(expected);
  });

  test("a shield that the referee names holds for the run, and brings back a pulse's three parts", () => {
    const pulse = ['4 on 3', '1 on 2', '1 on 4'];
    expect(parts(battle({ kite: { at: '2424' } }), { shield: 3 }, 2)).toEqual([...pulse, ...pulse]);
  });
});
