import { createBattle } from 'enfilade/engine';
import { impulse, RunEnded, ShotJudged } from 'enfilade/rulesets/impulse';
import { given } from 'enfilade/testing';
import { superAegis } from './index.ts';

const weapons = [
  { id: 'tube', type: 'photon' },
  { id: 'bolt', type: 'disruptor' },
  { id: 'ppd', type: 'ppd' },
];
const ships = [
  { id: 'asp', side: 'blue', at: '0101', facing: 'D', weapons, shields: [40, 9, 9, 9, 9, 9] },
  { id: 'boa', side: 'red', at: '0105', weapons, systems: { 'right-warp': 9, cargo: 9 } },
];
const start = given({ rules: [superAegis], ships });
const asp = (weapon) => ['fire', { ship: 'asp', target: 'boa', weapons: [weapon] }];
const boa = (weapon) => ['fire', { ship: 'boa', target: 'asp', weapons: [weapon] }];
const pulses = (then) => then.eventsOf(ShotJudged).map(({ pulse }) => [pulse.nth, pulse.impulse]);

describe('super-aegis 1: each fire order resolves at once', () => {
  test('as a resolution of its own, and so a volley of its own', () => {
    const { report } = start
      .after(...asp('bolt'), { hit: [1], chart: [5, 7, 7, 7] })
      .after('set', { ship: 'boa', armor: 7 })
      .when(...asp('tube'), { hit: [1], chart: [5] });
    expect(report.ships.boa.lost).toEqual({ 'right-warp': 2, cargo: 3 });
  });

  test('and not again when the impulse ends', () => {
    start
      .after(...boa('bolt'), { hit: [1] })
      .when('advance')
      .thenEventsOf(ShotJudged);
  });

  test('nothing is sealed', () => {
    const battle = createBattle({ rules: [superAegis], ships, seed: 's' });
    battle.send(...boa('tube'));
    expect(battle.side('blue').state.slices).toEqual(battle.state.slices);
    expect(battle.entry(1).sealedTo).toBeUndefined();
  });

  test('moves are still refused until the next impulse', () => {
    const { outcome } = start
      .after(...boa('bolt'), { hit: [6] })
      .when('move', { ship: 'asp', facing: 'A' });
    expect([outcome.status, outcome.rule]).toEqual(['refused', 'impulse']);
  });

  test("a PPD's first pulse resolves with its order, and each later one when its impulse ends", () => {
    expect(pulses(start.when(...boa('ppd'), { hit: [2] }))).toEqual([[1, 1]]);
    const pulsing = start.after(...boa('ppd'), { hit: [2] });
    expect(pulses(pulsing.when('advance', { impulses: 6 }))).toEqual([
      [2, 2],
      [3, 3],
      [4, 4],
    ]);
  });

  test('a later pulse does not join another order', () => {
    const then = start
      .after(...boa('ppd'), { hit: [2] })
      .after('advance')
      .when(...boa('bolt'), { hit: [6] });
    expect(then.eventsOf(ShotJudged).map(({ weapon }) => weapon)).toEqual(['bolt']);
  });

  test('a fork that adds it resolves the orders that were sealed', () => {
    const sealed = createBattle({ rules: [impulse], ships, seed: 's' });
    sealed.send(...boa('tube'));
    const { events } = sealed.fork({ rules: [superAegis] }).send(...boa('bolt'));
    expect(events.filter(ShotJudged.is).map(({ data }) => data.weapon)).toEqual(['tube', 'bolt']);
  });
});

describe('super-aegis 2: what is destroyed in this impulse may still fire', () => {
  const disarmed = start.after('damage', { ship: 'boa', amount: 1 }, { chart: [11] });
  const sunk = start.after('set', { ship: 'boa', destroyed: true });

  test.each([
    ['a weapon', disarmed, "boa's bolt is destroyed."],
    ['a ship', sunk, 'boa is destroyed.'],
  ])('%s, until the impulse ends', (_, earlier, moot) => {
    expect(earlier.when(...boa('bolt'), { hit: [1] }).report.ships.asp.shields[0]).toBe(40 - 4);
    earlier
      .after('advance')
      .when(...boa('bolt'))
      .thenMoot(moot);
  });

  test('but not a weapon that a sinking ship lost in an earlier impulse', () => {
    disarmed
      .after('advance')
      .after('set', { ship: 'boa', destroyed: true })
      .when(...boa('bolt'))
      .thenMoot("boa's bolt is destroyed.");
  });

  test('a destroyed target is still past firing at', () => {
    sunk.when(...asp('bolt')).thenMoot('boa is destroyed.');
  });

  test("a PPD gives this impulse's pulse, and no more", () => {
    const then = start
      .after(...boa('ppd'), { hit: [2] })
      .after('advance')
      .after('damage', { ship: 'boa', amount: 1 }, { chart: [3] })
      .when('advance', { impulses: 3 });
    expect(pulses(then)).toEqual([[2, 2]]);
    then.thenEventsOf(RunEnded, { ship: 'boa', weapon: 'ppd', reason: 'It is destroyed.' });
  });
});
