import { answer, type AnyOrderType, type Hook, type Schema } from 'enfilade/engine';
import {
  BoardEdge,
  BoardInPlay,
  OrderToward,
  PlaceAt,
  PointOfPlace,
  takesPlace,
  VesselFigure,
  type Board,
  type Figure,
  type MapPoint,
  type Place,
  type Pose,
} from './board.ts';
import type { Vessel } from './forms.ts';
import { Facts, VesselReport } from './report.ts';
import { OffBow, TrueRange } from './unit-queries.ts';

/** A board's places. `squareBoard` and `openPlane` each make one, or write your own. */
export interface Layout<At, Typed = At> extends Omit<Board, 'field'> {
  /** The schema of a place, for a vessel's `at` and for any order or event that has one. */
  readonly place: Schema<At, Typed>;
  /** The corners of the board, if it ends. */
  readonly edge?: readonly MapPoint[];
  readonly pointOf: (at: At) => MapPoint;
  /** The place that a point of the map lies in. It is off the board if `place` refuses it. */
  readonly placeAt: (point: MapPoint) => At | undefined;
  readonly distance: (from: At, to: At) => number;
  readonly show: (at: At) => string;
  /** With its unit: `4 hexes`. */
  readonly showDistance: (amount: number) => string;
}

/** Degrees clockwise from the bow to a point, from 0 to 360. One's own place is dead ahead. */
export function bearingOf({ at: [x, y], heading = 0 }: Pose, [toX, toY]: MapPoint): number {
  if (x === toX && y === toY) return 0;
  const degrees = (Math.atan2(toX - x, y - toY) * 180) / Math.PI - heading;
  // Platforms' arctangents differ in their last digits.
  return (Math.round(((degrees % 360) + 360) * 1e6) % 360e6) / 1e6;
}

/**
 * Puts vessels on a board, each at the place in its field `at`. That answers every query about
 * places: the map's, `TrueRange`, `OffBow`, and the place in reports and tables. An answer that is
 * listed after these overrules them. `figure` gives a vessel's heading and shape, if it has them.
 */
export function onBoard<At>(
  layout: Layout<At, unknown>,
  figure?: (vessel: Vessel) => Omit<Figure, 'at'>,
): Hook[] {
  const { grid, unit, place, edge, pointOf, show } = layout;
  const atOf = (vessel: Vessel): At => (vessel as Vessel & { at: At }).at;
  const figureOf = (vessel: Vessel): Figure => ({ at: pointOf(atOf(vessel)), ...figure?.(vessel) });
  const placeAt = (point: MapPoint): Place | undefined => {
    const value = place.safeParse(layout.placeAt(point)).data;
    return value === undefined ? undefined : { value, label: show(value), at: pointOf(value) };
  };

  return [
    answer(BoardInPlay, () => ({ grid, unit, field: 'at' })),
    answer(BoardEdge, () => edge),
    answer(PlaceAt, placeAt),
    answer(PointOfPlace, (value) => {
      const at = place.safeParse(value).data;
      return at === undefined ? undefined : pointOf(at);
    }),
    answer(VesselFigure, figureOf),
    answer(VesselReport, (vessel) => ({ at: atOf(vessel) })),
    answer(Facts, (vessel) => [{ label: 'At', text: show(atOf(vessel)) }]),
    answer(TrueRange, ({ firer, target }) => {
      const amount = layout.distance(atOf(firer), atOf(target));
      return { amount, text: layout.showDistance(amount) };
    }),
    answer(OffBow, ({ firer, target }) => {
      const pose = figureOf(firer);
      if (pose.heading === undefined) return undefined;
      const bearing = bearingOf(pose, pointOf(atOf(target)));
      return Math.min(bearing, 360 - bearing);
    }),
  ];
}

/** Has a click on the map draft this order, which takes a `ship` and a place `to`. Spread it in `rules`. */
export function movedBy(order: AnyOrderType): Hook[] {
  return [
    takesPlace(order, 'to'),
    answer(OrderToward, ({ vessel, to }, { get }) => {
      const there = get(PlaceAt, to);
      return there && { order: order.id, data: { ship: vessel.id, to: there.value } };
    }),
  ];
}
