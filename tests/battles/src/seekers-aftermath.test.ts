import { createBattle } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { victory } from 'enfilade/rules/victory';
import { given } from 'enfilade/testing';

const systems = { 'center-warp': 20, battery: 4, 'excess-damage': 4 };
const ship = { shields: [60, 60, 60, 60, 60, 60], systems };
const setup = (rule, kite, ox) => ({
  rules: [seekingWeapons, rule].flat(),
  ships: [
    { ...ship, id: 'kite', side: 'blue', at: '1010', facing: 'D', ...kite },
    { ...ship, id: 'ox', side: 'red', at: '1014', ...ox },
  ],
});
const tube = (warhead) => ({ weapons: [{ id: 'arm', type: 'plasma', warhead }] });
const rack = { weapons: [{ id: 'arm', type: 'drone-rack' }] };
const launch = ['launch', { ship: 'kite', weapon: 'arm', target: 'ox' }];
const wait = (impulses) => ['advance', { impulses }];

describe('seeking-weapons 11: a lost tube under energy', () => {
  const arm = (load) => ['allocate', { ship: 'kite', arm: { arm: load } }];
  const hit = ['damage', { ship: 'kite', amount: 1 }, { chart: [11] }];
  const paid = (warhead, load) => given(setup(energy, tube(warhead))).after(...arm(load));

  test('an armed R outlasts the turn, and needs no further payment', () => {
    const then = paid('R', 'standard')
      .after(...wait(29))
      .after(...hit)
      .after(...wait(8))
      .after(...launch)
      .when(...wait(4));
    expect([then.report.ships.ox.shields[0], then.report.ships.kite.batteries]).toEqual([10, 4]);
  });

  test('an S that is held is armed before the next allocation, and an R is not', () => {
    const statusOf = (warhead) =>
      paid(warhead, 'standard')
        .after(...wait(32))
        .after(...hit)
        .when(...launch).outcome.status;
    expect(['S', 'R'].map(statusOf)).toEqual(['done', 'moot']);
  });

  test.each([
    ['still owes its last payment', () => given(setup(energy, tube('S')))],
    ['is delayed', () => paid('R', 'delay')],
    ['has launched', () => paid('S', 'standard').after(...launch)],
  ])('one that %s is not armed', (_, before) => {
    const lost = before().after(...hit);
    expect(lost.when(...launch).outcome.status).toBe('moot');
  });

  test('the other side is told the same whether or not it was armed', () => {
    const [armed, empty] = ['standard', 'none'].map((load) => {
      const battle = createBattle({ ...setup(energy, tube('S')), seed: 's' });
      battle.sendRaw(...arm(load), { side: 'blue' });
      battle.sendRaw(...wait(1));
      battle.sendRaw(hit[0], hit[1], { rolls: hit[2] });
      return battle.side('red').save();
    });
    expect(armed).toBe(empty);
  });
});

describe('combat 4: C7.22', () => {
  const withdraw = ['withdraw', { ship: 'ox' }];
  const chased = (at) => given(setup([], rack, { at, speed: 2 })).after(...launch);

  test('a ship cannot withdraw from a drone that could still arrive', () => {
    // It gains 6 hexes in each of 3 turns.
    expect(chased('1028').when(...withdraw).outcome).toMatchObject({
      status: 'refused',
      rule: 'combat',
      message: expect.stringContaining('kite-arm-1'),
    });
  });

  test('it can from one that could not, which is then gone', () => {
    const { ships } = chased('1029').when(...withdraw).report;
    expect([ships.ox.withdrawn, ships['kite-arm-1'].destroyed]).toEqual([true, true]);
  });
});

describe('victory 1: C7.53', () => {
  const outcomeOf = (then) => then.report.outcome?.winner;
  const lost = (kite, ox) =>
    given(setup(victory, kite, ox))
      .after(...launch)
      .after('set', { ship: 'kite', destroyed: true });

  test("the last side wins only once a lost ship's plasma has hit", () => {
    const after = (impulses) => outcomeOf(lost(tube('S')).when(...wait(impulses)));
    expect([3, 4].map(after)).toEqual([undefined, 'red']);
  });

  test('plasma that cannot arrive is still flown out', () => {
    const after = (impulses) => outcomeOf(lost(tube('F'), { at: '1050' }).when(...wait(impulses)));
    expect([15, 16].map(after)).toEqual([undefined, 'red']);
  });

  test("a lost ship's drone is gone, and delays nothing", () => {
    expect(outcomeOf(lost(rack).when(...wait(1)))).toBe('red');
  });
});
