import { reportOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { impulse } from 'enfilade/rulesets/impulse';
import { prizes } from './prizes.ts';

const ships = [
  { id: 'owl', side: 'blue', at: '0101' },
  { id: 'ox', side: 'red', at: '0105' },
];

test.each([
  [{ to: 'blue' }, 'ox is a prize.'],
  [{}, 'no other side has a ship left fighting.'],
])('a surrender with %j', (to, reason) => {
  const rules = [impulse, prizes, victory.with({ goals: { blue: [{ prize: 'ox' }] } })];
  const battle = createBattle({ rules, ships });
  battle.send('surrender', { ship: 'ox', ...to });
  expect(reportOf(battle.state).outcome).toEqual({ winner: 'blue', reason });
});
