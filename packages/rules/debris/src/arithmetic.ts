import { thousandths, turnBetween, type Position } from 'enfilade/rulesets/span';

/** A straight line: one Round's movement, or a line of fire. */
export interface Leg {
  readonly from: Position;
  readonly to: Position;
}

/** A heading and a Move. */
export interface Course {
  readonly heading: number;
  readonly move: number;
}

/** Whose Move a collision goes by. */
export type Speed = 'ship' | 'wreck' | 'relative';

/** Whole thousandths of a Span. */
type Offset = readonly [x: number, y: number];

const offset = (of: Position, from: Position): Offset => [
  thousandths(of[0]) - thousandths(from[0]),
  thousandths(of[1]) - thousandths(from[1]),
];

/** Products are big integers, so that a tangent is exactly a tangent. */
const times = (one: number, other: number): bigint => BigInt(one) * BigInt(other);
const dot = (one: Offset, other: Offset): bigint =>
  times(one[0], other[0]) + times(one[1], other[1]);

/** Whether any of the line between two offsets is within the radius of their origin. */
function passesWithin(start: Offset, end: Offset, radius: number): boolean {
  const keepsClear = (axis: 0 | 1): boolean =>
    Math.min(start[axis], end[axis]) > radius || Math.max(start[axis], end[axis]) < -radius;
  if (keepsClear(0) || keepsClear(1)) return false;
  const reach = times(radius, radius);
  if (dot(start, start) <= reach || dot(end, end) <= reach) return true;
  const along: Offset = [end[0] - start[0], end[1] - start[1]];
  const closestBetweenEnds = dot(start, along) < 0n && dot(end, along) > 0n;
  const across = times(start[0], along[1]) - times(start[1], along[0]);
  return closestBetweenEnds && across * across <= reach * dot(along, along);
}

/** Debris 2 and 3: whether a line touches a disc, edge included. */
export function touches(
  { from, to }: Leg,
  { at, radius }: { readonly at: Position; readonly radius: number },
): boolean {
  return passesWithin(offset(from, at), offset(to, at), thousandths(radius));
}

/** Debris 4: whether a ship starts outside a field, and comes within it while both move. */
export function enters(ship: Leg, field: Leg, radius: number): boolean {
  const start = offset(ship.from, field.from);
  const edge = thousandths(radius);
  return (
    passesWithin(start, offset(ship.to, field.to), edge) && dot(start, start) > times(edge, edge)
  );
}

/** A half rounds up, even when floating point has left it a hair short. */
const nearestWhole = (value: number): number => Math.round(value + 1e-9);

/** Debris 4: the Move that a collision goes by. A `relative` one is a whole number. */
export function collisionSpeed(ship: Course, field: Course, speed: Speed = 'ship'): number {
  if (speed !== 'relative') return (speed === 'ship' ? ship : field).move;
  const angle = (turnBetween(ship.heading, field.heading) * Math.PI) / 180;
  const [along, across] = [field.move * Math.cos(angle), field.move * Math.sin(angle)];
  return nearestWhole(Math.hypot(ship.move - along, across));
}

/** Debris 4: the damage at that Move, to the nearest whole number. */
export function collisionDamage(move: number, damageFactor = 2): number {
  return nearestWhole(move * damageFactor);
}
