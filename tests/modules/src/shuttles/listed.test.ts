import { createBattle } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { shuttles } from 'enfilade/rules/shuttles';

test('a launch of each kind of shuttle is listed', () => {
  const ships = [
    { id: 'kite', side: 'blue', at: '1010', systems: { shuttle: 1 } },
    { id: 'ox', side: 'red', at: '1014', systems: { bridge: 1 } },
  ];
  const battle = createBattle({ rules: [shuttles], ships });
  expect(
    listOrders(battle, { side: 'blue', only: ['launch-shuttle'] }).map(({ data }) => data),
  ).toEqual([
    { ship: 'kite' },
    { ship: 'kite', as: 'weasel' },
    { ship: 'kite', as: 'suicide', target: 'ox' },
  ]);
});
