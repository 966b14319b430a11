import type { MapArc, MapPoint } from 'enfilade/combat';

/** A place on the map or the screen, with y downward. */
export type Point = MapPoint;

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const NOWHERE: Bounds = {
  left: Infinity,
  top: Infinity,
  right: -Infinity,
  bottom: -Infinity,
};

export function widened(bounds: Bounds, [x, y]: Point, radius = 0): Bounds {
  return {
    left: Math.min(bounds.left, x - radius),
    top: Math.min(bounds.top, y - radius),
    right: Math.max(bounds.right, x + radius),
    bottom: Math.max(bounds.bottom, y + radius),
  };
}

/** How the map lies on the screen: `k` pixels to a unit, and its origin at `x`, `y`. */
export interface Camera {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

const MARGIN = 56;
/** The strip along the top of the map that its clock and its buttons take. */
export const TOOLS_HEIGHT = 44;

/** The camera that shows all of some bounds, and comes no closer than `closest`. */
export function fitting(bounds: Bounds, { width, height }: Size, closest: number): Camera {
  const { left, top, right, bottom } = bounds;
  if (left > right) return { k: closest, x: width / 2, y: height / 2 };
  const room = (length: number): number => Math.max(1, length / 2, length - 2 * MARGIN);
  const k = Math.min(
    closest,
    room(width) / (right - left),
    room(height - TOOLS_HEIGHT / 2) / (bottom - top),
  );
  return {
    k,
    x: (width - k * (left + right)) / 2,
    y: (height + TOOLS_HEIGHT - k * (top + bottom)) / 2,
  };
}

export const onScreen = ({ k, x, y }: Camera, at: Point): Point => [at[0] * k + x, at[1] * k + y];

export const onMap = ({ k, x, y }: Camera, at: Point): Point => [(at[0] - x) / k, (at[1] - y) / k];

/** The point at a distance from another, in degrees clockwise from straight up. */
export function toward([x, y]: Point, degrees: number, distance: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + distance * Math.sin(angle), y - distance * Math.cos(angle)];
}

/** In degrees clockwise from straight up. */
export const direction = (from: Point, to: Point): number =>
  (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;

export const apart = (one: Point, other: Point): number =>
  Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The degrees that an arc covers. */
export const sweepOf = ([from, to]: MapArc): number => (to < from ? to + 360 : to) - from;

const ARC_GAP = 10;

/** An SVG path round the origin along an arc, short of its edges, or along a share of its middle. */
export function arcPath(arc: MapArc, radius: number, share = 1): string {
  const sweep = sweepOf(arc);
  const half = (Math.max(1, sweep - ARC_GAP) * share) / 2;
  const [from, to] = [-half, half].map((edge) => toward([0, 0], arc[0] + sweep / 2 + edge, radius));
  return `M${from}A${radius} ${radius} 0 ${half > 90 ? 1 : 0} 1 ${to}`;
}
