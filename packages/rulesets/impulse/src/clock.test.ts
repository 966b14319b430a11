import { FireSettled, MomentEnding } from 'enfilade/combat';
import { createBattle, defineRule, during, when } from 'enfilade/engine';
import { AfterFire, BeforeFire, impulse, ShotJudged } from './index.ts';

test('a rule acts before and after the fire that ends an impulse, ahead of the judging', () => {
  const seen = [];
  const note =
    ({ id }) =>
    () =>
      void seen.push(id);
  const phases = [FireSettled, AfterFire, BeforeFire, MomentEnding];
  const watcher = defineRule({
    id: 'watcher',
    version: '1.0.0',
    requires: [impulse],
    rules: () => [
      ...phases.map((phase) => during(phase, note(phase))),
      when(ShotJudged, note(ShotJudged)),
    ],
  });
  const ships = [
    { id: 'asp', side: 'blue', at: '1010', weapons: [{ id: 'gun', type: 'phaser-1' }] },
    { id: 'boa', side: 'red', at: '1005', shields: [20, 20, 20, 20, 20, 20] },
  ];
  const battle = createBattle({ rules: [watcher], seed: 's', ships });
  battle.send('fire', { ship: 'asp', target: 'boa', weapons: 'all' });
  battle.send('advance', {});
  const order = [MomentEnding, BeforeFire, ShotJudged, AfterFire, FireSettled];
  expect(seen.slice(0, order.length)).toEqual(order.map(({ id }) => id));
});
