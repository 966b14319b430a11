import { createBattle } from 'enfilade/engine';
import { timeOnTarget } from './index.ts';

const weapons = [{ id: 'gun', type: 'laser', mount: 'turret', damage: 0, range: [9, 9, 9] }];
const ships = [
  ['quick', 'blue', 9],
  ['foe', 'red', 5],
  ['slow', 'blue', 3],
].map(([id, side, initiative]) => ({
  id,
  side,
  initiative,
  at: [0, 0],
  gunnery: 9,
  hull: 9,
  weapons,
}));
const attacks = ['quick', 'slow'].map((ship) => ({ ship, weapons: 'all' }));

function salvoAfterPasses(...passing) {
  const battle = createBattle({ rules: [timeOnTarget], ships, seed: 'count' });
  for (const ship of passing) battle.send('pass', { ship });
  return battle.sendRaw('salvo', { target: 'foe', attacks }, { side: 'blue' });
}

describe('time-on-target 6, with span 13 and 14', () => {
  test("a side's salvo waits for an enemy above the salvo's count", () => {
    expect(salvoAfterPasses().message).toContain('at count 3, but foe of side red holds count 5');
  });

  test('a vessel that has passed may join a salvo at a lower count', () => {
    expect(salvoAfterPasses('quick', 'foe').status).toBe('done');
  });

  test('but not one at the count that it passed', () => {
    expect(salvoAfterPasses('foe', 'slow').message).toContain('slow has passed at count 3');
  });
});
