import { Ships, type Vessel } from 'enfilade/combat';
import { answer, SetupProblems, suggest, type Hook } from 'enfilade/engine';
import type { ComparedValue } from './condition.ts';

const SHIP_IDS = ['firer.id', 'target.id', 'ship.id', 'attack.ship'];
const SIDES = ['firer.side', 'target.side', 'ship.side'];

/** `set` can bring new sides and weapons, so a name is a mistake only if it looks like a known one. */
function slipAmong(name: string, names: readonly string[]): string | undefined {
  if (names.includes(name)) return undefined;
  const meant = names.find((each) => each.toLowerCase() === name.toLowerCase());
  return meant === undefined ? undefined : `Letter case counts. Did you mean "${meant}"?`;
}

/** If a name would keep a condition from ever holding, what to write in its place. */
function slipIn({ fact, value }: ComparedValue, ships: readonly Vessel[]): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (SHIP_IDS.includes(fact)) {
    const ids = ships.map(({ id }) => id);
    return ids.includes(value) ? undefined : suggest(value, ids);
  }
  const sides = ships.map(({ side }) => side);
  if (SIDES.includes(fact)) return slipAmong(value, sides);
  if (fact !== 'weapon.id') return undefined;
  const ids = ships.flatMap(({ weapons }) => weapons.map(({ id }) => id));
  return ids.includes(`${value}-1`) && !ids.includes(value)
    ? `Name each one, as in { $in: [${value}-1, ${value}-2] }.`
    : slipAmong(value, ids);
}

/** Stops a battle whose house rules misname its ships, sides or weapons. */
export function checkingNames(compared: readonly (ComparedValue & { rule: string })[]): Hook {
  return answer(SetupProblems, (setup) => {
    const ships = Ships.of(setup).ships as readonly Vessel[];
    const slips = compared.flatMap(({ rule, fact, value }) => {
      const way = slipIn({ fact, value }, ships);
      const cause = `The house rule "${rule}" looks for the ${fact} "${String(value)}", and none has it.`;
      return way === undefined ? [] : `${cause} ${way}`;
    });
    // A file's reader reports one problem for each place.
    return slips.length ? [{ path: ['ships'], message: [...new Set(slips)].join(' ') }] : undefined;
  });
}
