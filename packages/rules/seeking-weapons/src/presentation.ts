import { CourseAhead, MapTies, vesselsShown, WeaponNotes } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { hexPose } from 'enfilade/rulesets/impulse';
import { isLauncher } from './fields.ts';
import { courseOf } from './flight.ts';
import { launchesFrom } from './launch.ts';
import { keptUntil } from './lost-tubes.ts';
import { flightUnderWay } from './state.ts';
import { figuresOf } from './types.ts';

/** A seeker in flight points at its target and shows its course, and a launcher says when it has launched. */
export const presentation: readonly Hook[] = [
  answer(MapTies, (_, view) =>
    vesselsShown(view).flatMap((vessel) => {
      const flight = flightUnderWay(view, vessel.id);
      if (!flight) return [];
      const { target } = flight;
      return { ship: vessel.id, target, kind: 'seeking' as const, label: figuresOf(flight).called };
    }),
  ),
  answer(CourseAhead, (vessel, view) => {
    const flight = flightUnderWay(view, vessel.id);
    if (!flight) return undefined;
    return courseOf(view, flight).map(({ to, facing, impulse }) => {
      return { ...hexPose({ at: to, facing }), label: `${impulse}` };
    });
  }),
  answer(WeaponNotes, ({ vessel, weapon }, view) =>
    isLauncher(weapon) && launchesFrom(view, vessel.id, weapon) ? { spent: 'launched' } : undefined,
  ),
  answer(
    WeaponNotes,
    ({ vessel, weapon }, view) => keptUntil(view, vessel, weapon) && { about: 'may still launch' },
  ),
];
