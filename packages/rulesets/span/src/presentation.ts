import {
  counted,
  CourseAhead,
  DamageOrder,
  MayMove,
  onBoard,
  openPlane,
  OrderToward,
  WeaponNotes,
  WeaponReach,
  type MapPoint,
} from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { Damage } from './damage.ts';
import { position, SpanVesselFields, SpanWeaponFields } from './fields.ts';
import { FIXED_ARC } from './gunnery.ts';
import { Helm, isUnderWay } from './movement.ts';
import { distance, headingTo, moved, recorded, showPosition, type Position } from './plane.ts';
import { activityOf, hasFired, spanVessel } from './state.ts';

/** A place as a point of the map, or the other way round: the plane's y runs up, the map's down. */
export const planePoint = ([x, y]: Position): MapPoint => [x, 0 - y];

/** The open plane, with the measures of span 10. */
export const board: readonly Hook[] = onBoard<Position>(
  {
    ...openPlane('Span'),
    place: position,
    distance,
    show: showPosition,
    showDistance: (spans) => counted(recorded(spans), 'Span'),
  },
  (vessel) => {
    const { heading, kind } = SpanVesselFields.of(vessel);
    return { heading, shape: kind };
  },
);

/** How a battle under `span` is drawn. */
export const presentation: readonly Hook[] = [
  answer(DamageOrder, () => Damage.id),
  answer(CourseAhead, ({ id }, view) => {
    const vessel = spanVessel(view, id);
    if (!isUnderWay(vessel) || view.objection(MayMove, vessel)) return undefined;
    const { heading = vessel.heading, move = vessel.move } = activityOf(view, id).helm ?? {};
    return [{ at: planePoint(moved(vessel.at, heading, move)), heading }];
  }),
  answer(OrderToward, ({ vessel, to }) => {
    const [from, place] = [SpanVesselFields.of(vessel).at, planePoint(to)];
    const heading = Math.round(headingTo(from, place)) % 360;
    const move = Math.round(distance(from, place));
    return { order: Helm.id, data: { ship: vessel.id, heading, move } };
  }),

  answer(WeaponReach, ({ weapon }) => {
    const { range: ranges, mount } = SpanWeaponFields.of(weapon);
    return {
      ranges,
      arcs: mount === 'fixed' ? [[360 - FIXED_ARC, FIXED_ARC] as const] : undefined,
    };
  }),
  answer(WeaponNotes, ({ vessel, weapon }, view) => ({
    about: SpanWeaponFields.of(weapon).mount,
    spent: hasFired(view, vessel.id, weapon.id) ? 'fired' : undefined,
  })),
];
