import { autoplay, defineCaptain } from 'enfilade/captains';
import { energyOf } from 'enfilade/rules/energy';
import { hexRange, impulseVessel } from 'enfilade/rulesets/impulse';
import { duelOf } from '../cruisers.ts';
import { overloadAt2, overloadAt4 } from './duellists.ts';

const still = defineCaptain({
  id: 'still',
  order: () => ({ order: 'ready', data: { impulses: 32 } }),
});

test.each([
  [4, overloadAt4],
  [2, overloadAt2],
])('a script brings four full overloads to range %d of a ship that lies still', (range, blue) => {
  const battle = duelOf('lodestar')(0, 'blue');
  battle.send('set', { ship: 'red-0', speed: 0 });
  for (const { decision } of autoplay(battle, { captains: { blue, red: still }, lastTurn: 3 }))
    if (decision.order === 'fire') break;

  const [ship, target] = ['blue-0', 'red-0'].map((id) => impulseVessel(battle.state, id));
  expect(hexRange(ship.at, target.at)).toBe(range);
  const { loads } = energyOf(battle.state, ship).stores;
  expect(loads.map(({ mode, partial }) => partial ?? mode)).toEqual(Array(4).fill('overload'));
});
