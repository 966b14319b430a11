import { RowStruck } from 'enfilade/mechanics/damage-chart';
import { battle, ID } from './aiming.fixture.ts';

const rows = (then) => then.eventsOf(RowStruck).map(({ how, row }) => `${how} ${row}`);
const damage = (order, chart = []) => ['damage', { ship: 'elk', ...order }, { chart }];
const hits = (...aims) => ({ hits: aims.map((aim) => ({ amount: 3, aim })) });

describe('impulse 9: aim on a damage order', () => {
  test('D202.12: with hard-hits an aimed hit needs no roll, and the others do', () => {
    const then = battle().when(...damage(hits(7, undefined, 8), [7]));
    expect(rows(then)).toEqual(['aimed 7', 'rolled 7', 'aimed 8']);
  });

  test('D202.12: without hard-hits only its first point is aimed', () => {
    const then = battle({ rules: [] }).when(...damage({ amount: 3, aim: 8 }, [7, 7]));
    expect(rows(then)).toEqual(['aimed 8', 'rolled 7', 'rolled 7']);
  });

  test('D202.13: excess damage loses that row for the rest of the order, and no longer', () => {
    const order = damage(hits(2, 2, 8), [7, 7]);
    expect(rows(battle().when(...order))).toEqual(['aimed 2', 'rolled 7', 'rolled 7', 'aimed 8']);
    const next = battle()
      .after(...order)
      .when(...damage({ amount: 1, aim: 2 }));
    expect(rows(next)).toEqual(['aimed 2']);
  });

  test('later damage is rolled, and no ECM was charged', () => {
    const then = battle()
      .after(...damage({ amount: 1, aim: 8 }))
      .when(...damage({ amount: 1 }, [7]));
    const ecm = Object.values(then.report.ships).map(({ selectiveEcm }) => selectiveEcm);
    expect([rows(then), ecm]).toEqual([['rolled 7'], [0, 0, 0, 0, 0]]);
  });

  test.each([
    [hits(7, 13), 'The chart has no row 13 (D202.1). Aim at one from 2 to 12.'],
    [
      { ship: 'gig', amount: 1, aim: 7 },
      'gig has no damage chart to aim at (D202.1). Leave "aim" out.',
    ],
  ])('D202.1: %j is refused', (order, reason) => {
    battle()
      .when(...damage(order))
      .thenRefused(ID, reason);
  });
});
