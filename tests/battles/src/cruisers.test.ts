import { readFileSync } from 'node:fs';
import { reportOf } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { builtInRules, readScenario } from 'enfilade/scenario';

const readFile = (file) => ({ file, source: readFileSync(`examples/ships/${file}`) });

function battleOf(shipFile, modules) {
  const ships = ['lodestar', 'jackdaw', 'salamander'].map((id, at) => ({
    ...{ id, from: shipFile },
    ...{ side: id, at: `${20 + 10 * at}50` },
  }));
  const { rules, setup } = readScenario(JSON.stringify({ rules: modules, ships }), {
    file: 'duel.json',
    rules: builtInRules,
    readFile,
  });
  return createBattle({ rules, ...setup });
}

test.each([
  ['cruisers.yaml', ['impulse']],
  ['cruisers.yaml', ['reserve-power', 'seeking-weapons']],
  ['cruisers-full.yaml', ['manoeuvres', 'boarding']],
])('the ships of %s play a turn with %j', (shipFile, modules) => {
  const battle = battleOf(shipFile, modules);
  expect(battle.send('advance', { impulses: 32 }).status).toBe('done');
  expect(Object.keys(reportOf(battle.state).ships)).toEqual(['lodestar', 'jackdaw', 'salamander']);
});
