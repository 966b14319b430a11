import {
  answer,
  combine,
  defineQuery,
  type AnyOrderType,
  type Data,
  type Hook,
} from 'enfilade/engine';
import type { Vessel, Weapon } from './forms.ts';

/** A point of the map, with y downward. Headings on it are degrees clockwise from straight up. */
export type MapPoint = readonly [x: number, y: number];

/** Part of a circle round a vessel, in degrees clockwise from its bow. */
export type MapArc = readonly [from: number, to: number];

/** What a battle is fought on. */
export interface Board {
  /**
   * Squares are 1 across, with their centres at whole numbers. Hexes have flat tops, are 1 from
   * centre to corner, and have a centre at `[0, √3/2]`. A `plane` is numbered with y upward.
   */
  readonly grid: 'hexes' | 'squares' | 'plane';
  /** What a distance counts, in the singular: `Span`. */
  readonly unit: string;
  /** The vessel's field that holds its place. */
  readonly field: string;
}

/** Answer this to have a map. Without one, the page lines the sides up. */
export const BoardInPlay = defineQuery<void, Board>(
  'board-in-play',
  'What the battle is fought on: hexes, squares or an open plane.',
).combinedBy(combine.last);

/** Answer this for a board that ends. The page shades what is beyond. */
export const BoardEdge = defineQuery<void, readonly MapPoint[]>(
  'board-edge',
  "The corners of the board's outline, in order.",
).combinedBy(combine.last);

/** A place on the board. */
export interface Place {
  /** As a vessel's or an order's field takes it. */
  readonly value: unknown;
  readonly label: string;
  /** Its centre. */
  readonly at: MapPoint;
}

/** Asks which place a point of the map lies in. */
export const PlaceAt = defineQuery<MapPoint, Place>(
  'place-at',
  'The place that a point of the map lies in. No answer means that it is off the board.',
).combinedBy(combine.last);

/** Asks where a field's value lies on the map. */
export const PointOfPlace = defineQuery<unknown, MapPoint>(
  'point-of-place',
  "Where a field's value lies on the map. No answer means that it is not a place.",
).combinedBy(combine.last);

/** Answer this with `takesPlace`. */
export const IsPlaceField = defineQuery<
  { readonly order: string; readonly field: string },
  boolean
>(
  'is-place-field',
  "Whether an order's field takes a place, which may then be chosen on the map.",
).combinedBy(combine.any);

/** Says that a field of an order takes a place on the board. */
export function takesPlace(owner: AnyOrderType, name: string): Hook {
  const hook = answer(
    IsPlaceField,
    ({ order, field }) => (order === owner.id && field === name) || undefined,
  );
  return { ...hook, about: { owner } };
}

/** Where something is, and which way it points if it points at all. */
export interface Pose {
  readonly at: MapPoint;
  readonly heading?: number | undefined;
}

/** A vessel as the map draws it. */
export interface Figure extends Pose {
  /** `ship`, unless given. */
  readonly shape?: 'ship' | 'station' | 'small' | 'seeker' | undefined;
}

/** Answer this to put a vessel on the map. */
export const VesselFigure = defineQuery<Vessel, Figure>(
  'vessel-figure',
  'Where a vessel is on the map, and which way it points.',
).combinedBy(combine.last);

/** A place that a vessel will come to. `label` says when. */
export interface Waypoint extends Pose {
  readonly label?: string | undefined;
}

/** Answer this to draw a vessel's course. */
export const CourseAhead = defineQuery<Vessel, readonly Waypoint[]>(
  'course-ahead',
  'The places that a vessel will come to, in order, if it gets no other order.',
).combinedBy(combine.last);

/** Answer this so that choosing a point of the map drafts a move. It need not be legal. */
export const OrderToward = defineQuery<
  { readonly vessel: Vessel; readonly to: MapPoint },
  { readonly order: string; readonly data: Data }
>('order-toward', 'The order that would take a vessel toward a point of the map.').combinedBy(
  combine.last,
);

/** A weapon, and the vessel that carries it. */
export interface Mounted {
  readonly vessel: Vessel;
  readonly weapon: Weapon;
}

/** Where a weapon can fire. */
export interface Reach {
  /** The far edge of each band of range, rising, in the board's unit. */
  readonly ranges: readonly number[];
  /** All round, unless given. */
  readonly arcs?: readonly MapArc[] | undefined;
}

/** Answer this to draw a weapon's reach. */
export const WeaponReach = defineQuery<Mounted, Reach>(
  'weapon-reach',
  "A weapon's ranges and arcs, for the map.",
).combinedBy(combine.last);

/** Something on the map that is no vessel. */
export interface Marker extends Pose {
  readonly label: string;
  /** `flag`, unless given. `debris` and `zone` fill their radius. */
  readonly shape?: 'flag' | 'mine' | 'debris' | 'zone' | undefined;
  /** In the board's unit. */
  readonly radius?: number | undefined;
  readonly side?: string | undefined;
  /** The vessel that it belongs with, whose name then serves for both. */
  readonly ship?: string | undefined;
  /** The number of the event that explains it. */
  readonly event?: number | undefined;
}

/** Answer this to put markers on the map. */
export const MapMarkers = defineQuery<void, readonly Marker[]>(
  'map-markers',
  'What is on the map besides the vessels, such as wrecks and mines.',
).combinedBy(combine.list);

/** A standing line from one vessel to another. */
export interface Tie {
  readonly ship: string;
  readonly target: string;
  /** `sealed` is fire that waits, `seeking` is a pursuit, and `link` is anything else, such as a tractor beam. */
  readonly kind: 'sealed' | 'seeking' | 'link';
  readonly label: string;
  readonly event?: number | undefined;
}

/** Answer this to join vessels on the map. */
export const MapTies = defineQuery<void, readonly Tie[]>(
  'map-ties',
  'Standing lines between vessels, such as sealed fire.',
).combinedBy(combine.list);
