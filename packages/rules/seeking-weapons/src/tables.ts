import { bandOf, STANDARD_WEAPONS, type HitOrMissTable } from 'enfilade/rulesets/impulse';

/** The standard types of drone. */
export const DRONE_TYPES = ['I', 'II', 'IV', 'swordfish', 'intelligent-swordfish'] as const;

/** A type of drone. */
export type DroneType = (typeof DRONE_TYPES)[number];

/** The figures of a type of drone. */
export interface Drone {
  readonly speed: number;
  /** How long it flies. */
  readonly turns: number;
  readonly warhead: number;
  readonly hull: number;
  /** The room that it takes in a rack. */
  readonly spaces: number;
  /** Present if it has a phaser in place of a warhead. */
  readonly swordfish?: 'ordinary' | 'intelligent';
}

const TYPE_I = { speed: 8, turns: 3, warhead: 12, hull: 4, spaces: 1 };

/** Seeking-weapons 6 and 9. */
export const DRONES: Readonly<Record<DroneType, Drone>> = {
  I: TYPE_I,
  II: { speed: 12, turns: 2, warhead: 12, hull: 4, spaces: 1 },
  IV: { speed: 8, turns: 3, warhead: 24, hull: 6, spaces: 2 },
  swordfish: { ...TYPE_I, warhead: 0, swordfish: 'ordinary' },
  'intelligent-swordfish': { ...TYPE_I, warhead: 0, spaces: 1.5, swordfish: 'intelligent' },
};

/** How often a weapon launches: so many times a turn, so many impulses apart. */
export interface Rate {
  readonly inTurn: number;
  readonly apart: number;
}

/** Seeking-weapons 2. */
export const RACKS = {
  A: { spaces: 4, inTurn: 1, apart: 8 },
  B: { spaces: 6, inTurn: 1, apart: 8 },
  C: { spaces: 4, inTurn: 2, apart: 12 },
} as const;

export const PLASMA_RATE: Rate = { inTurn: 1, apart: 8 };
export const PLASMA_SPEED = 32;

/** The sizes of plasma torpedo, from the largest. */
export const WARHEADS = ['R', 'S', 'G', 'F'] as const;

/** A size of plasma torpedo. */
export type Warhead = (typeof WARHEADS)[number];

export const FLOWN = { bands: [5, 10, 12, 14, 15, 18, 19, 20, 23, 24, 25, 28, 29, 30] };

export const STRENGTHS: Readonly<Record<Warhead, readonly number[]>> = {
  R: [50, 50, 35, 35, 35, 25, 25, 25, 20, 20, 20, 10, 5, 1],
  S: [30, 30, 22, 22, 22, 15, 15, 15, 10, 5, 1],
  G: [20, 20, 15, 15, 15, 10, 5, 1],
  F: [20, 15, 10, 5, 1],
};

/** Seeking-weapons 7: the strength of a torpedo that nothing has hit, after so many hexes. */
export function plasmaStrength(warhead: Warhead, flown: number): number {
  return STRENGTHS[warhead][bandOf(FLOWN, flown)] ?? 0;
}

/** Seeking-weapons 8. A hit has no damage of its own: it is given the hull of what it hits. */
export const ADD_TABLE: HitOrMissTable = {
  ...STANDARD_WEAPONS.add,
  kind: 'hit-or-miss',
  dice: '1d6',
  bands: [1, 2, 3],
  hit: [2, 3, 4],
  modes: [{ range: [1, 3], damage: [0, 0, 0] }],
  scannerShifts: true,
  everyImpulse: true,
};

/** A drone's type or a plasma torpedo's size: a standard one, or one that a rule adds. */
export type SeekerType = string;

/** Whether a type is a standard size of plasma torpedo. For any seeker, ask `figuresOf`. */
export const isPlasma = (type: SeekerType): type is Warhead => Object.hasOwn(STRENGTHS, type);
