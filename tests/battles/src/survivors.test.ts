import { measuresOf, reportOf, survivorsOf, Vessels } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { builtInRules, readScenario, shipFileOf } from 'enfilade/scenario';
import * as fc from 'fast-check';
import { impulseMixes, spanMixes } from './impulse-random.fixture.ts';
import { spanBattles } from './span-random.fixture.ts';

/** The next battle, whose scenario takes each survivor from the ship file. */
function reloaded({ rules }, { state }) {
  const ships = survivorsOf(state).map(({ id }) => ({ id, from: `fleet.yaml#${id}` }));
  const text = JSON.stringify({ rules: rules.map(({ id }) => id), ships });
  const readFile = (file) => ({ file, source: shipFileOf(state) });
  const scenario = readScenario(text, { file: 'next.json', rules: builtInRules, readFile });
  return createBattle({ rules, ...scenario.setup });
}

const PASSING = ['ecm', 'eccm', 'selectiveEcm', 'heading', 'facing', 'move', 'speed', 'initiative'];
const lasting = (report) => Object.entries(report).filter(([name]) => !PASSING.includes(name));

/** What lasts of each surviving ship. */
function standing({ state }) {
  const { ships } = reportOf(state);
  return state
    .read(Vessels)
    .filter(({ destroyed }) => !destroyed)
    .map((vessel) => ({
      report: Object.fromEntries(lasting(ships[vessel.id])),
      strengths: measuresOf(state, vessel).flatMap(({ label, value, strength }) =>
        strength ? [label, value] : [],
      ),
    }));
}

/** Gives each ship back all that the rules can. */
function repairAll(battle, { ships }) {
  for (const { id: ship, hull, shields, systems = {}, weapons = [] } of ships) {
    if (!survivorsOf(battle.state).some(({ id }) => id === ship)) continue;
    const repairs = [
      ...(hull ? [{ hull: 1_000_000 }] : []),
      ...(shields ?? []).map((_, at) => ({ shields: { [at + 1]: 99 } })),
      ...[...Object.keys(systems), 'sensor'].map((name) => ({ systems: { [name]: 99 } })),
      ...weapons.map(({ id }) => ({ weapons: [id] })),
    ];
    for (const fields of repairs) battle.sendRaw('repair', { ship, ...fields });
  }
}

test.each([
  ['impulse', impulseMixes.at(-1).battles],
  ['span with the chart', spanMixes.at(-1).battles],
  ['span with its rule modules', spanBattles()],
])(
  'combat 9, under %s: exported ships load as they stood, and are repaired alike',
  (_, battles) => {
    const property = fc.property(battles, ({ start, orders }) => {
      const first = createBattle(start);
      for (const { order, data } of orders) first.sendRaw(order, data);
      fc.pre(survivorsOf(first.state).length > 0);

      const second = reloaded(start, first);
      expect(standing(second)).toEqual(standing(first));
      expect(shipFileOf(second.state)).toBe(shipFileOf(first.state));
      for (const battle of [first, second]) repairAll(battle, start);
      expect(standing(second)).toEqual(standing(first));
    });
    fc.assert(property, { seed: 9, numRuns: 12, endOnFailure: true });
  },
);
