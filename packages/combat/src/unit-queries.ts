import { combine, defineCheck, defineQuery, defineStep, type View } from 'enfilade/engine';
import type { Vessel, Weapon } from './forms.ts';
import type { Engagement, Shot } from './shots.ts';

/** A distance, in the ruleset's own unit. */
export interface Distance {
  readonly amount: number;
  /** With its unit: `4 hexes`. */
  readonly text: string;
}

/** Asks how far a target really is from its firer. */
export const TrueRange = defineQuery<Omit<Engagement, 'attack'>, Distance>(
  'true-range',
  'How far a target really is from its firer.',
).combinedBy(combine.last);

/** A ruleset whose vessels have a heading answers this, so that a captain knows which way to turn. */
export const OffBow = defineQuery<Omit<Engagement, 'attack'>, number>(
  'off-bow',
  "How far a target lies off its firer's bow, in degrees from 0 to 180.",
).combinedBy(combine.last);

/** A ruleset whose defences differ by direction answers this, so that a captain finds the weak side. */
export const WeakSide = defineQuery<Omit<Engagement, 'attack'>, number>(
  'weak-side',
  "How much weaker a target's defence is toward its firer than at its best, from 0 to 1.",
).combinedBy(combine.last);

/** What a target turns toward a firer. */
export interface Exposed {
  /** The labels of its sheet's rows that the fire could strike first. */
  readonly shields: readonly string[];
  /** Its weapons that face away. */
  readonly sheltered: string[];
}

/** A ruleset in which it matters where fire comes from answers this. */
export const Exposure = defineQuery<Omit<Engagement, 'attack'>, Exposed>(
  'exposure',
  'What a target turns toward a firer.',
).combinedBy(combine.last);

/** How a shot reaches its target. `sustained` is direct fire that goes on at later moments. */
export type Delivery = 'direct' | 'sustained' | 'enveloping' | 'seeking';

/** Asks how a shot reaches its target. */
export const DeliveryOf = defineQuery<Shot, Delivery>(
  'delivery-of',
  'How a shot reaches its target: direct, sustained, enveloping or seeking.',
).combinedBy(combine.last);

/** Replace this to look again at a shot that has waited since its order. */
export const ReadyShot = defineStep<Shot>(
  'ready-shot',
  'Runs for each shot that has waited, before any of their rolls. Usually it does nothing.',
);

/** The size classes that rules single out. The higher the class, the smaller the unit. */
export const SIZE_CLASS = { smallestShip: 5, shuttle: 6, seekingWeapon: 7 } as const;

/** Asks for a unit's size class. */
export const SizeClass = defineQuery<Vessel, number>(
  'size-class',
  "A unit's size class, from 1 to 7. No answer means that it is a ship or a station.",
).combinedBy(combine.last);

/** Asks for a unit's sensor rating as it stands. */
export const SensorRating = defineQuery<Vessel, number>(
  'sensor-rating',
  "A unit's current sensor rating. No answer means that nothing can damage its sensors.",
).combinedBy(combine.last);

/** The rating of sensors in good order. */
export const FULL_SENSOR_RATING = 6;

/** A unit's sensor rating as it stands, which is full if nothing can damage its sensors. */
export const sensorRatingOf = ({ get }: View, vessel: Vessel): number =>
  get(SensorRating, vessel) ?? FULL_SENSOR_RATING;

/** Veto this to limit changes of a setting. `since` is the clock's moment at the last one. A veto says how long the unit must wait. */
export const MayChangeAgain = defineCheck<{ readonly since: number | undefined }>(
  'may-change-again',
  'Whether a unit that has changed a setting in this turn, such as its ECM, may change it again.',
);

/** Veto this to hold a vessel where it is, under any ruleset. */
export const MayMove = defineCheck<Vessel>(
  'may-move',
  'Whether a vessel may move, turn or withdraw. A veto refuses its orders to, and stops it if it is moving.',
);

/** How a damage table sees a weapon. */
export interface WeaponBox {
  readonly kind: 'phaser' | 'torpedo' | 'drone';
  /** Within a kind, higher is better. */
  readonly worth: number;
  /** Weapons of one type and bank stand side by side. */
  readonly bank?: string | undefined;
}

/** Asks how a damage table sees a weapon. */
export const BoxOf = defineQuery<Weapon, WeaponBox>(
  'box-of',
  'How a damage table sees a weapon.',
).combinedBy(combine.last);

/** Something in flight that is after a vessel, such as a seeking weapon. */
export interface Pursuer {
  /** What a refusal calls it. */
  readonly id: string;
  /** Whether it could reach the vessel before it runs out, at their present speeds. */
  readonly couldArrive: boolean;
}

/**
 * Answer this with whatever of yours is after a vessel. While anything is, its side does not win as
 * the last one left (C7.53). While one could arrive, the vessel cannot withdraw (C7.22).
 */
export const Pursuers = defineQuery<Vessel, readonly Pursuer[]>(
  'pursuers',
  'What is in flight after a vessel, and whether each could still arrive.',
).combinedBy(combine.list);
