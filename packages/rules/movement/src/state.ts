import { defineShipState, named, TurnEnded, VesselSet, type Vessel } from 'enfilade/combat';
import { byId, type View } from 'enfilade/engine';
import { ImpulseEnded, UnitsStepped } from 'enfilade/rulesets/impulse';
import {
  CourseReset,
  FlightPlanned,
  SpeedChanged,
  SpeedFixed,
  SpeedOrdered,
  SteeringOrdered,
  SteeringWaited,
  StepLost,
  UnitSlipped,
  UnitTurned,
  type Steering,
} from './events.ts';
import { isBase, MovementFields } from './fields.ts';
import { OwnSpeed, type FlightPlan } from './tokens.ts';

/** What decides when a unit may next turn or slip. */
export interface Counts {
  /** The hexes flown since its last turn. Absent until its first, which it may make at once. */
  flown?: number;
  /** Present from a slip, a whole turn at speed 0 or a rule's bar, until a step that is no slip. */
  slip?: 'begun' | 'made' | 'rested' | 'barred';
}

/** Movement 5 and 6: counts a step of a unit's own. */
export function countStep(counts: Counts): void {
  if (counts.flown !== undefined) counts.flown++;
  if (counts.slip === 'begun') counts.slip = 'made';
  else if (counts.slip) delete counts.slip;
}

/** How a unit is moving, which every side can see. */
interface Headway extends Counts {
  /** The speed in force, or last turn's until speeds are fixed. */
  speed: number;
  /** Present while it has been at speed 0 ever since speeds were fixed. */
  stopped?: true;
}

/** Each unit's speed and counts. */
export const Courses = defineShipState<Headway>('courses', {
  initial: (vessel) => ({ speed: MovementFields.of(vessel).speed }),
  reducers: (on) => [
    on.peek(SpeedFixed, (courses, { ship, speed }) => (named(courses, ship).speed = speed)),
    on(SpeedChanged, (courses, { ship, speed }) => {
      named(courses, ship).speed = speed;
      if (speed) delete named(courses, ship).stopped;
    }),
    on(VesselSet, (courses, { ship, fields, cleared }) => {
      const course = byId(courses, ship);
      const speed = cleared?.includes('speed') ? 0 : fields.speed;
      if (!course || typeof speed !== 'number') return;
      course.speed = speed;
      if (speed) delete course.stopped;
    }),

    on(UnitTurned, (courses, { ship }) => (named(courses, ship).flown = 0)),
    on(UnitSlipped, (courses, { ship }) => (named(courses, ship).slip = 'begun')),
    on.peek(UnitsStepped, (courses, { steps }) => {
      for (const { ship, carried } of steps) if (!carried) countStep(named(courses, ship));
    }),
    on(StepLost, (courses, { ship }) => countStep(named(courses, ship))),
    on(CourseReset, (courses, { ship, zeroCount, barSlip }) => {
      if (zeroCount) named(courses, ship).flown = 0;
      if (barSlip) named(courses, ship).slip = 'barred';
    }),

    // Movement 5 and 6: a whole turn at speed 0 sets the count to 0, and bars a slip (C4.36).
    on.peek(ImpulseEnded, (courses, { impulse }) => {
      if (impulse === 1) for (const course of courses) if (!course.speed) course.stopped = true;
    }),
    on.peek(TurnEnded, (courses) => {
      for (const course of courses.filter(({ stopped }) => stopped)) {
        course.flown = 0;
        course.slip = 'rested';
        delete course.stopped;
      }
    }),
  ],
});

/** A unit's orders to move that are yet to be carried out. Each `event` is the latest about it. */
export interface Helm {
  ordered?: { speed: number; event: number };
  plan?: FlightPlan;
  steering?: Steering & { event: number; waited?: true };
  /** Once it is steered in an impulse: whether a `steer` stood as that impulse began. */
  wasSteering?: boolean;
}

/** Each unit's helm, which only its own side knows. */
export const Helms = defineShipState<Helm>('helms', {
  initial: () => ({}),
  secret: true,
  reducers: (on) => [
    on.peek(SpeedOrdered, (helms, { ship, speed }, event) => {
      named(helms, ship).ordered = { speed, event };
      delete named(helms, ship).plan;
    }),
    on(FlightPlanned, (helms, { ship, plan }) => (named(helms, ship).plan = plan)),
    on.peek(TurnEnded, (helms) => helms.forEach((helm) => delete helm.plan)),
    on.peek(ImpulseEnded, (helms, { impulse }) => {
      for (const helm of helms) {
        if (impulse === 1) delete helm.ordered;
        if (helm.wasSteering !== undefined) delete helm.wasSteering;
      }
    }),

    on(SteeringOrdered, (helms, { ship, ...steering }, event) => {
      const helm = named(helms, ship);
      helm.wasSteering ??= helm.steering !== undefined;
      if (steering.turn ?? steering.slip) helm.steering = { ...steering, event };
      else delete helm.steering;
    }),
    on(SteeringWaited, (helms, { ship }, event) => {
      // A side that has been given the ship never saw the order.
      const { steering } = named(helms, ship);
      if (steering) Object.assign(steering, { event, waited: true });
    }),
    on(CourseReset, (helms, { ship, cancelSteer }) => {
      if (cancelSteer) delete named(helms, ship).steering;
    }),
    on(UnitTurned, (helms, { ship }) => delete named(helms, ship).steering),
    on(UnitSlipped, (helms, { ship }) => delete named(helms, ship).steering),
  ],
});

/** Whether these rules move a unit, and not some other. */
export const takesHelm = ({ get }: View, vessel: Vessel): boolean =>
  get(OwnSpeed, vessel) === undefined;

/** A unit's speed: the one in force, or last turn's until speeds are fixed. */
export function speedOf(view: View, vessel: Vessel): number {
  if (vessel.destroyed || vessel.surrendered || isBase(vessel)) return 0;
  return view.get(OwnSpeed, vessel) ?? Courses.of(view, vessel.id).speed;
}
