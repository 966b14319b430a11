import { enemiesOf, isFighting, nameOf, showSighting, sightingOf, Vessels } from 'enfilade/combat';
import type { Sighting } from 'enfilade/combat';
import { suggest, type Snapshot } from 'enfilade/engine';
import { Complaint } from '../complaint.ts';
import { showPairs } from './columns.ts';
import { showHeading } from './lines.ts';
import type { Screen } from './screen.ts';

/** Finding every ship's nearest enemies grows by the square, so a larger fleet is asked about by ship. */
const MOST_SHIPS = 30;
const NEAREST = 2;

/** Every target of one ship, or else each armed ship's nearest. Nothing, if there are too many ships. */
export function sightingsIn(state: Snapshot, ship?: string): Sighting[] | undefined {
  const ids = state.read(Vessels).map(({ id }) => id);
  if (ship !== undefined && !ids.includes(ship))
    throw new Complaint(`--ship: There is no ship "${ship}". ${suggest(ship, ids)}`);
  const firers = state
    .read(Vessels)
    .filter(isFighting)
    .filter(({ id, weapons }) => (ship === undefined ? weapons.length : id === ship));
  if (firers.length > MOST_SHIPS) return undefined;
  return firers.flatMap((firer) =>
    enemiesOf(state, firer)
      .slice(0, ship === undefined ? NEAREST : undefined)
      .map((target) => sightingOf(state, { firer, target })),
  );
}

export function showTargets(
  screen: Screen,
  state: Snapshot,
  sightings: readonly Sighting[] | undefined,
): string[] {
  const heading = showHeading(screen, 'Targets');
  if (!sightings) return [...heading, "  Add --ship SHIP for one ship's ranges and bearings."];
  const pairs = sightings.map(
    (each) =>
      [`${nameOf(state, each.ship)} to ${nameOf(state, each.target)}`, showSighting(each)] as const,
  );
  return pairs.length ? [...heading, ...showPairs(screen, pairs)] : [];
}
