import {
  defineFleet,
  EnginesLost,
  EnginesRestored,
  named,
  TurnEnded,
  VesselSet,
  VesselSurrendered,
  withShips,
} from 'enfilade/combat';
import { byId, defineState, type Frozen, type View } from 'enfilade/engine';
import {
  CountGivenUp,
  CountPassed,
  CountTaken,
  Deferred,
  GunneryTested,
  HelmAnswered,
  HelmOrdered,
  Immobilized,
  VesselsMoved,
} from './events.ts';
import type { SpanVessel, SpanWeapon } from './fields.ts';

/** Every vessel as it stands, with the fields of `span`. */
export const SpanVessels = defineFleet<SpanVessel>((on) => [
  on(VesselSurrendered, (fleet, { ship }) => (named(fleet, ship).move = 0)),
  on(Deferred, (fleet, { ship, to }) => (named(fleet, ship).initiative = to)),
  on(Immobilized, (fleet, { ship }) => (named(fleet, ship).immobile = true)),
  // Combat 7: a repair frees only a ship that the loss of its engines stopped.
  on(EnginesLost, (fleet, { ship }) => {
    const vessel = named(fleet, ship);
    if (vessel.kind === 'ship' && !vessel.immobile) vessel.enginesLost = true;
  }),
  on(EnginesRestored, (fleet, { ship }) => {
    const vessel = named(fleet, ship);
    if (vessel.enginesLost) vessel.immobile = false;
    delete vessel.enginesLost;
  }),
  on(VesselSet, (fleet, { ship, fields }) => {
    if ('immobile' in fields && !fields.enginesLost) delete named(fleet, ship).enginesLost;
  }),
  on.peek(HelmAnswered, (fleet, { ship, ...helm }) => Object.assign(named(fleet, ship), helm)),
  on.peek(VesselsMoved, (fleet, { moves }) => {
    for (const { ship, to } of moves) named(fleet, ship).at = [to[0], to[1]];
  }),
]);

/** The vessel with that id, as it stands. */
export function spanVessel({ read }: View, id: string): SpanVessel {
  return named(read(SpanVessels), id);
}

/** The Rating that the setup or the referee last gave each vessel that has since deferred. */
export const GivenRatings = defineState<{ id: string; initiative: number }[]>('given-ratings', {
  initial: () => [],
  reducers: (on) => [
    on(Deferred, (ratings, { ship, from }) => {
      if (!byId(ratings, ship)) ratings.push({ id: ship, initiative: from });
    }),
    on(VesselSet, (ratings, { ship, fields }) => {
      const at = ratings.findIndex(({ id }) => id === ship);
      if (at >= 0 && 'initiative' in fields) ratings.splice(at, 1);
    }),
  ],
});

/** What one vessel has done in this Round. */
export interface Activity {
  id: string;
  /** The count at which it attacks, once it has. */
  count?: number;
  /** The counts that it has let go by. */
  passed?: number[];
  /** The count that it no longer holds, since a `ready` gave it up. */
  gaveUp?: number;
  fired: { weapon: string; target: string }[];
  /** `event` is the number of the `helm-ordered` event. */
  helm?: { heading?: number | undefined; move?: number | undefined; event: number };
}

/** The Round's number, its count, and what each vessel has done in it. */
export interface RoundState {
  number: number;
  /** Absent until the Round's first attack. */
  count?: number;
  vessels: Activity[];
}

function activityIn({ vessels }: RoundState, id: string): Activity {
  if (!byId(vessels, id)) vessels.push({ id, fired: [] });
  return named(vessels, id);
}

const roundInProgress = defineState<RoundState>('round', {
  initial: () => ({ number: 1, vessels: [] }),
  reducers: (on) => [
    on.peek(CountTaken, (round, { ship, count }) => {
      round.count = count;
      activityIn(round, ship).count = count;
    }),
    on(CountPassed, (round, { ship, count }) =>
      (activityIn(round, ship).passed ??= []).push(count),
    ),
    on(CountGivenUp, (round, { ship, count }) => (activityIn(round, ship).gaveUp = count)),
    on.peek(GunneryTested, (round, { ship, weapon, target, shot }) => {
      if (!shot || shot.nth === 1) activityIn(round, ship).fired.push({ weapon, target });
    }),
    on.peek(HelmOrdered, (round, { ship, ...helm }, event) => {
      activityIn(round, ship).helm = { ...helm, event };
    }),
    on.peek(TurnEnded, (round) => {
      round.number++;
      round.vessels = [];
      delete round.count;
    }),
  ],
});

/** The Round in progress. */
export const Round = withShips(roundInProgress, ({ vessels }) => vessels, {
  initial: () => undefined,
});

/** What a vessel has done in this Round. */
export function activityOf({ read }: View, id: string): Frozen<Activity> {
  return byId(read(Round).vessels, id) ?? { id, fired: [] };
}

/** Span 6: whether a weapon has fired in this Round. */
export const hasFired = (view: View, ship: string, weapon: string): boolean =>
  activityOf(view, ship).fired.some((shot) => shot.weapon === weapon);

/** A vessel's weapons that are neither destroyed nor fired in this Round. */
export function unspentWeapons(view: View, { id, weapons }: SpanVessel): SpanWeapon[] {
  return weapons.filter((weapon) => !weapon.destroyed && !hasFired(view, id, weapon.id));
}
