import {
  BoardEdge,
  CourseAhead,
  OrderToward,
  VesselFigure,
  vesselOf,
  Vessels,
} from 'enfilade/combat';
import type { AdvisedOrder, Intent, MapPoint, Pose } from 'enfilade/combat';
import { byId, type View } from 'enfilade/engine';

/** A ship steers for a point this far off, in the board's unit, and so turns that far from an edge. */
const AHEAD = 6;
/** From the heading that it wants, the least that it swerves to stay on the board. */
const SWERVES = [0, 30, 60, 90, 120, 180];

/** Steers by the orders that a click on the map would draft, which is quicker than to list them. */
export class Pilot {
  readonly #isOnBoard: (point: MapPoint) => boolean;
  readonly #courses = new Map<string, readonly Pose[] | undefined>();

  constructor(private readonly start: View) {
    const edge = start.get(BoardEdge, undefined) ?? [];
    const spans = [0, 1].map((axis) => {
      const all = edge.map((corner) => corner[axis] ?? 0);
      return [Math.min(...all) + 1, Math.max(...all) - 1] as const;
    });
    this.#isOnBoard = (point) =>
      !edge.length ||
      spans.every(([least, most], axis) => least < (point[axis] ?? 0) && (point[axis] ?? 0) < most);
  }

  /** A vessel's course before any trial, or in the `view` of one that launches it. It has none if orders place it. */
  courseOf(id: string, view = this.start): readonly Pose[] | undefined {
    if (!this.#courses.has(id)) {
      const from = byId(this.start.read(Vessels), id) ? this.start : view;
      this.#courses.set(id, from.get(CourseAhead, vesselOf(from, id)));
    }
    return this.#courses.get(id);
  }

  /** The order that brings the target round to its aspect. */
  steer(view: View, { vessel, target, range, fireAt, aspect }: Intent): AdvisedOrder | undefined {
    const [own, other] = [view.get(VesselFigure, vessel), view.get(VesselFigure, target)];
    if (!own || !other) return undefined;
    const flies = this.courseOf(vessel.id, view) !== undefined;
    if (!range || (!flies && aspect !== 180 && range <= fireAt)) return undefined;

    const [[x, y], [toX, toY]] = [own.at, other.at];
    const reach = (Math.hypot(toX - x, toY - y) / range) * (flies ? AHEAD : 1);
    const wanted = Math.round((Math.atan2(toX - x, y - toY) * 180) / Math.PI) - aspect;
    const pointAt = (heading: number): MapPoint => {
      const angle = (heading * Math.PI) / 180;
      // Platforms' sines differ in their last digits.
      const near = (at: number): number => Math.round(at * 1000) / 1000;
      return [near(x + reach * Math.sin(angle)), near(y - reach * Math.cos(angle))];
    };
    const hand = ((own.heading ?? 0) - wanted + 720) % 360 < 180 ? 1 : -1;
    const to =
      flies && !aspect
        ? other.at
        : SWERVES.flatMap((by) => [wanted + hand * by, wanted - hand * by])
            .map(pointAt)
            .find(this.#isOnBoard);
    const order = to && view.get(OrderToward, { vessel, to });
    const way = aspect === 180 ? 'to keep away from' : aspect ? 'to pass beside' : 'for';
    return order && { ...order, reason: `steers ${way} ${target.id}` };
  }
}
