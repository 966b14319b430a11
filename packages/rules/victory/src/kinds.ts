import {
  Conditions,
  defineGoal,
  isFighting,
  strengthOf,
  type GoalKind,
  type Vessel,
} from 'enfilade/combat';
import type { View } from 'enfilade/engine';

/** The most progress that a goal makes before it holds. */
export const NEARLY = 0.9;

/** How far a vessel is toward being out of the fight, from 0 to 1. */
export function wear(view: View, vessel: Vessel): number {
  if (!isFighting(vessel)) return 1;
  if (vessel.arrives !== undefined) return 0;
  const { left, of } = strengthOf(view, vessel);
  return of ? NEARLY * Math.max(0, 1 - left / of) : 0;
}

/** The wear that damage alone has done. A ship that has gone can come to no more harm. */
const harm = ({ surrendered, ...vessel }: Vessel, view: View): number =>
  isFighting(vessel) ? wear(view, vessel) : 0;

/** Victory 2: the conditions that disable a ship. Any module may give a ship one of them. */
const DISABLING = ['immobile', 'no engines', 'uncontrolled'];

/** Victory 2: the goals that need no plugin. */
export const USUAL_GOALS: readonly GoalKind[] = [
  defineGoal('destroy', {
    about: 'That ship is destroyed.',
    holds: (ship) => ship.destroyed,
    progress: harm,
    met: 'is destroyed',
  }),
  defineGoal('disable', {
    about: 'That ship is disabled or has surrendered, and is not destroyed.',
    holds: (ship, { get }) =>
      !ship.destroyed &&
      (ship.surrendered ?? get(Conditions, ship).some((each) => DISABLING.includes(each))),
    progress: harm,
    met: 'is disabled',
  }),
  defineGoal('escape', {
    about: 'That ship has withdrawn.',
    holds: (ship) => ship.withdrawn === true,
    met: 'has escaped',
  }),
  defineGoal('survive', {
    about: 'That ship is not destroyed when time is up.',
    holds: (ship) => !ship.destroyed,
    progress: (ship, view) => (ship.destroyed ? 0 : NEARLY * (1 - harm(ship, view))),
    met: 'has survived',
    atEnd: true,
    beforeArrival: true,
  }),
];
