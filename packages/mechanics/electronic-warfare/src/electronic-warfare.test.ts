import { impulse, ShotJudged } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { EwChanged, shiftFor } from './index.ts';

const ID = 'electronic-warfare';
const weapons = [{ id: 'bolt', type: 'disruptor' }];
const start = given({
  rules: [impulse],
  ships: [
    { id: 'lynx', side: 'blue', at: '0101', weapons, sensor: [6, 2, 0] },
    { id: 'hare', side: 'red', at: '0104', shields: [9, 9, 9, 9, 9, 9] },
  ],
});
const ewOf = ({ report: { ships } }) => [ships.lynx.ecm, ships.lynx.eccm];

describe('electronic-warfare 1: the ew order', () => {
  test('sets both, to 0 where left out', () => {
    const then = start
      .after('ew', { ship: 'lynx', ecm: 4, eccm: 2 })
      .after('advance', { impulses: 8 })
      .when('ew', { ship: 'lynx', eccm: 1 });
    expect(ewOf(then)).toEqual([0, 1]);
  });

  test('lasts until the turn ends', () => {
    const set = start.after('ew', { ship: 'lynx', ecm: 4, eccm: 2 });
    expect(ewOf(set.when('advance', { impulses: 31 }))).toEqual([4, 2]);
    expect(ewOf(set.when('advance', { impulses: 32 }))).toEqual([0, 0]);
  });

  test('their sum is at most the current sensor rating', () => {
    start
      .after('damage', { ship: 'lynx', amount: 1 }, { chart: [2] })
      .when('ew', { ship: 'lynx', ecm: 2, eccm: 1 })
      .thenRefused(
        ID,
        "lynx's ECM and ECCM come to 3, and may come to at most its sensor rating of 2 (electronic-warfare 1).",
      );
  });

  test.each([
    [2, 'impulse 11'],
    [24, 'the next turn'],
  ])('they change at most once in 8 impulses: after %d, wait for %s', (impulses, when) => {
    start
      .after('advance', { impulses })
      .after('ew', { ship: 'lynx', ecm: 1 })
      .after('advance', { impulses: 7 })
      .when('ew', { ship: 'lynx', ecm: 2 })
      .thenRefused(
        ID,
        `lynx has changed its ECM or ECCM already (electronic-warfare 1). That may be done once in 8 impulses, so wait for ${when}.`,
      );
  });

  test('a new turn ends the wait', () => {
    const then = start
      .after('advance', { impulses: 31 })
      .after('ew', { ship: 'lynx', ecm: 1 })
      .after('advance')
      .when('ew', { ship: 'lynx', ecm: 2 });
    expect(ewOf(then)).toEqual([2, 0]);
  });

  test('giving the same figures again is no change', () => {
    start
      .after('ew', { ship: 'lynx', ecm: 1 })
      .when('ew', { ship: 'lynx', ecm: 1 })
      .thenEventsOf(EwChanged);
  });
});

describe('electronic-warfare 2: the shift', () => {
  test('is the square root of the net ECM, rounded down', () => {
    expect([-3, 0, 1, 3, 4, 8, 9, 15, 16].map(shiftFor)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4]);
  });

  test("net ECM is the target's ECM less the firer's ECCM, and shows its working", () => {
    const [{ shift }] = start
      .after('ew', { ship: 'hare', ecm: 5, eccm: 1 })
      .after('ew', { ship: 'lynx', ecm: 4, eccm: 2 })
      .after('fire', { ship: 'lynx', target: 'hare', weapons: 'all' })
      .when('advance', {}, { hit: [3] })
      .eventsOf(ShotJudged);
    const eccm = { rule: ID, amount: -2, reason: 'ECCM', clause: '2' };
    const working = {
      point: 'net-ecm',
      basis: "target's ECM",
      base: 5,
      modifiers: [eccm],
      total: 3,
    };
    expect(shift.modifiers).toEqual([
      { rule: ID, amount: 1, reason: 'net ECM of 3', clause: '2', working },
    ]);
  });
});
