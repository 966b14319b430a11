import type { FleetAtStart, ShipAtStart, ShipKeys } from '../playing/figures.ts';
import type { Chance, Mean, ShipOdds } from '../result.ts';
import type { Differences, Estimates, Estimator } from './estimates.ts';

/** Which figures a ship has. */
interface Outline {
  readonly keys: ShipKeys;
  readonly flags: readonly string[];
  readonly hull: boolean;
  readonly measures: readonly string[];
  /** Absent without a damage chart. */
  readonly systems: readonly string[] | undefined;
}

const union = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())].sort();

function outlineOf({ keys, entry }: ShipAtStart, estimates: Estimates): Outline {
  const flags = Object.keys(entry).filter((field) => typeof entry[field] === 'boolean');
  const systems = union(estimates.seen(keys.boxes));
  return {
    keys,
    flags: union(flags, estimates.seen(keys.flags)),
    hull: entry.hull !== undefined,
    measures: union(estimates.seen(keys.measures)),
    systems: entry.lost || systems.length ? systems : undefined,
  };
}

/** What can be compared. A system that only one plan ever touched is 0 in the other. */
function inCommon(one: Outline, other: Outline): Outline {
  return {
    keys: one.keys,
    flags: one.flags.filter((flag) => other.flags.includes(flag)),
    hull: one.hull && other.hull,
    measures: union(one.measures, other.measures),
    systems: one.systems && other.systems && union(one.systems, other.systems),
  };
}

export const byName = <Value>(
  names: readonly string[],
  valueOf: (name: string) => Value,
): Record<string, Value> => Object.fromEntries(names.map((name) => [name, valueOf(name)]));

function shipOdds<Loss extends Mean>(
  { keys, flags, hull, measures, systems }: Outline,
  estimator: Estimator<Loss>,
): ShipOdds<Loss> {
  const chance = (flag: string): Chance => estimator.chance(keys.flags + flag);
  // Every condition is counted alike. `ShipOdds` only has fields of their own for these.
  const { destroyed, immobile, uncontrolled, ...conditions } = byName(flags, chance);
  return {
    destroyed: destroyed ?? chance('destroyed'),
    ...(immobile && { immobile }),
    ...(uncontrolled && { uncontrolled }),
    ...(Object.keys(conditions).length > 0 && { conditions }),
    ...(hull && { hull: estimator.mean(keys.hull), hullLost: estimator.amount(keys.hullLost) }),
    ...(measures.length > 0 && {
      measuresLost: byName(measures, (label) => estimator.amount(keys.measures + label)),
    }),
    ...(systems && {
      boxesLost: estimator.amount(keys.boxesLost),
      lost: byName(systems, (system) => estimator.amount(keys.boxes + system)),
    }),
  };
}

export function fleetOdds(fleet: FleetAtStart, estimates: Estimates): Record<string, ShipOdds> {
  return Object.fromEntries(
    [...fleet].map(([id, ship]) => [id, shipOdds(outlineOf(ship, estimates), estimates)]),
  );
}

/** The differences for the ships that both plans have. */
export function fleetGaps(
  [ours, theirs]: readonly [FleetAtStart, FleetAtStart],
  differences: Differences,
): Record<string, ShipOdds<Mean>> {
  const gaps = [...ours].flatMap(([id, ship]) => {
    const same = theirs.get(id);
    if (!same) return [];
    const both = inCommon(outlineOf(ship, differences.first), outlineOf(same, differences.second));
    return [[id, shipOdds(both, differences)] as const];
  });
  return Object.fromEntries(gaps);
}
