import { createBattle } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { impulse, ShotJudged } from 'enfilade/rulesets/impulse';
import { GunneryTested } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';

const glare = (amount) => ({ modifier: { amount, reason: 'glare' } });

describe('under span', () => {
  const gun = (id) => ({ id, type: 'laser', mount: 'turret', damage: 1, range: [4, 6, 8] });
  const vessel = { at: [0, 0], initiative: 9, gunnery: 16, hull: 30, weapons: ['p', 'q'].map(gun) };
  const ships = [
    { ...vessel, id: 'a', side: 'blue' },
    { ...vessel, id: 'b', side: 'red' },
  ];
  const salvo = {
    target: 'b',
    attacks: [
      { ship: 'a', weapons: ['p'], ...glare(3) },
      { ship: 'a', weapons: ['q'] },
    ],
  };

  test('combat 8: it is added to the TN of its own attack in a salvo', () => {
    const then = given({ rules: [timeOnTarget], ships }).when('salvo', salvo, { gunnery: [9, 9] });
    expect(then.eventsOf(GunneryTested).map(({ tn }) => tn.total)).toEqual([13, 10]);
  });

  test('combat 8: a side may not give it', () => {
    const blue = createBattle({ rules: [timeOnTarget], ships }).side('blue');
    const refusal = { status: 'refused', rule: 'combat' };
    expect(blue.send('salvo', salvo)).toMatchObject(refusal);
    const fire = { ship: 'a', target: 'b', weapons: 'all', ...glare(0) };
    expect(blue.send('fire', fire)).toMatchObject(refusal);
  });
});

describe('under impulse', () => {
  const ships = [
    { id: 'a', side: 'blue', at: '1010', weapons: [{ id: 'ppd', type: 'ppd' }] },
    { id: 'b', side: 'red', at: '1005', shields: [50, 50, 50, 50, 50, 50] },
  ];

  // 4 ECM is a shift of 2.
  test.each([
    [1, 1],
    [5, 0],
    [-2, 4],
  ])("combat 8: %i makes the shift %i for a PPD's whole run", (amount, shift) => {
    const then = given({ rules: [impulse], ships })
      .after('ew', { ship: 'b', ecm: 4 })
      .after('fire', { ship: 'a', target: 'b', weapons: ['ppd'], ...glare(amount) })
      .when('advance', { impulses: 4 }, { hit: [2] });
    expect(then.eventsOf(ShotJudged).map((shot) => shot.shift.total)).toEqual(Array(4).fill(shift));
  });
});
