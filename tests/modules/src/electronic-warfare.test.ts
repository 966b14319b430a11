import { impulse, ShotJudged } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { EwChanged, shiftFor } from 'enfilade/mechanics/electronic-warfare';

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

  test('giving the same figures again is no change', () => {
    start
      .after('ew', { ship: 'lynx', ecm: 1 })
      .when('ew', { ship: 'lynx', ecm: 1 })
      .thenEventsOf(EwChanged);
  });
});

describe('electronic-warfare 1: circuits', () => {
  const ew = (ecm, eccm) => ['ew', { ship: 'lynx', ecm, eccm }];
  const tooSoon = (circuits, wait) =>
    `lynx would have to switch back ${circuits} within 8 impulses of switching (electronic-warfare 1). Ask for less, or wait ${wait}.`;

  test('either figure may be raised or dropped at any time', () => {
    const then = start
      .after(...ew(2, 0))
      .after(...ew(4, 2))
      .after(...ew(0, 0))
      .when(...ew(4, 2));
    expect(ewOf(then)).toEqual([4, 2]);
  });

  test.each([0, 28])('one that switched after %d impulses cannot switch back for 8', (before) => {
    const switched = (before ? start.after('advance', { impulses: before }) : start)
      .after(...ew(6, 0))
      .after(...ew(0, 6))
      .after('advance', { impulses: 7 });
    switched.when(...ew(1, 5)).thenRefused(ID, tooSoon('1 circuit', '1 impulse'));
    expect(ewOf(switched.after('advance').when(...ew(6, 0)))).toEqual([6, 0]);
  });

  test('a point takes an unused circuit before it switches one', () => {
    // Of the 4 ECCM, 2 are on unused circuits, and only those may switch now.
    const mixed = start.after(...ew(4, 0)).after(...ew(0, 4));
    expect(ewOf(mixed.when(...ew(4, 0)))).toEqual([4, 0]);
    mixed.when(...ew(5, 0)).thenRefused(ID, tooSoon('1 circuit', '8 impulses'));
  });

  test('a circuit keeps its mode while idle, into the next turn', () => {
    start
      .after(...ew(6, 0))
      .after('advance', { impulses: 32 })
      .after(...ew(0, 6))
      .when(...ew(2, 0))
      .thenRefused(ID, tooSoon('2 circuits', '8 impulses'));
  });

  test('a falling rating costs unused circuits first, and the figures in force stand', () => {
    const hit = ['damage', { ship: 'lynx', amount: 1 }, { chart: [2] }];
    expect(ewOf(start.after(...ew(4, 1)).when(...hit))).toEqual([4, 1]);
    start
      .after(...ew(2, 0))
      .after(...hit)
      .after(...ew(0, 2))
      .when(...ew(1, 1))
      .thenRefused(ID, tooSoon('1 circuit', '8 impulses'));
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
