import { reportOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { movement } from 'enfilade/rules/movement';
import { cloak } from '../../../examples/homebrew/cloak.ts';

const ships = [
  { id: 'asp', side: 'blue', at: '1050', speed: 16, cloak: 'on' },
  { id: 'boa', side: 'red', at: '5050', speed: 3 },
];

test("nothing in another side's view depends on how a hidden ship flies, until it is revealed", () => {
  const [swift, still] = [20, 0].map((to) => {
    const battle = createBattle({ rules: [movement, cloak], ships, seed: 's' });
    battle.send('speed', { ship: 'asp', to }, { side: 'blue' });
    battle.send('steer', { ship: 'asp', turn: 'right' }, { side: 'blue' });
    battle.send('advance', { impulses: 20 });
    return battle;
  });
  expect(swift.side('red').save()).toBe(still.side('red').save());

  swift.send('steer', { ship: 'asp', turn: 'right' }, { side: 'blue' });
  swift.send('cloak', { ship: 'asp', on: false }, { side: 'blue' });
  expect(swift.side('red').save()).not.toContain('steering');
  swift.send('advance', { impulses: 20 });
  expect(reportOf(swift.side('red').state).ships.asp).toEqual(reportOf(swift.state).ships.asp);
});
