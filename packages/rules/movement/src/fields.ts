import { anyCase, isFighting, SIZE_CLASS, VesselForm, type Vessel } from 'enfilade/combat';
import { defaulted, defineFields, optional, whole } from 'enfilade/engine';
import { ImpulseVesselFields, type ImpulseVessel } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { TURN_RATINGS, type TurnRating } from './charts.ts';

/** Movement 1: no ship is faster. */
export const TOP_SPEED = 31;

/** The warp that one hex costs, as an exact fraction. */
export interface MoveCost {
  readonly numerator: number;
  readonly denominator: number;
}

const [FINEST_PART, DEAREST_HEX] = [10_000, 100];
const FRACTION = /^(?:(\d+)[ +-]+)?(\d+) *[/⁄] *(\d+)$/;

/** The fractions that a decimal can only come near, and how near it must come to mean one. */
const [RECURRING, NEAR] = [[1 / 6, 1 / 3, 2 / 3, 5 / 6], 0.005];

/** 0.67 and 0.6666667 are 2/3. */
function meantBy(decimal: number): number {
  const units = Math.floor(decimal);
  const part = RECURRING.find((each) => Math.abs(decimal - units - each) < NEAR);
  return part === undefined ? decimal : units + part;
}

function figureIn(written: string): number {
  const text = written
    .replace(/[¼-¾⅐-⅞]/, ' $&')
    .normalize('NFKC')
    .trim();
  const [, units = 0, over, under] = FRACTION.exec(text) ?? [];
  return over === undefined ? meantBy(Number(text)) : Number(units) + Number(over) / Number(under);
}

/** `0.5`, `1/2`, `1 1/2` or `1½` in lowest terms, unless it is no cost that a unit could have. */
function readCost(written: number | string): MoveCost | undefined {
  const cost = typeof written === 'number' ? meantBy(written) : figureIn(written);
  if (!(cost >= 1 / FINEST_PART && cost <= DEAREST_HEX)) return undefined;
  for (let denominator = 1; denominator <= FINEST_PART; denominator++) {
    const numerator = Math.round(cost * denominator);
    if (Math.abs(cost * denominator - numerator) < 1e-9) return { numerator, denominator };
  }
  return undefined;
}

const error = `Give a cost above 0 and up to ${DEAREST_HEX}, as in 1, 0.75 or 2/3, with at most four decimals.`;
const cost = z
  .union([z.number(), z.string().check(z.maxLength(20, error))], { error })
  .check(z.refine((written) => readCost(written) !== undefined, error));

/** What `movement` adds to a vessel. */
export const MovementFields = defineFields(VesselForm, {
  speed: defaulted(whole(0, TOP_SPEED), 0, "Hexes a turn. At setup, it is last turn's."),
  turnMode: optional(
    anyCase(z.enum(TURN_RATINGS)),
    'How nimble it is. Left out, it is D, or shuttle for size class 6.',
  ),
  moveCost: defaulted(cost, 1, 'The warp that one hex costs, as in 1 or 1/2.'),
});

/** A unit's `moveCost`, exactly. */
export function moveCostOf(vessel: Vessel): MoveCost {
  const cost = readCost(MovementFields.of(vessel).moveCost);
  if (cost) return cost;
  throw new RangeError(`${vessel.id} has a moveCost that cannot be read`);
}

/** A unit's `moveCost` as it is written, unless that is a decimal that means a fraction. */
export function showMoveCost(vessel: Vessel): string {
  const written = MovementFields.of(vessel).moveCost;
  const { numerator, denominator } = moveCostOf(vessel);
  const rounded = Math.abs(Number(written) - numerator / denominator) > 0;
  return rounded ? `${numerator}/${denominator}` : `${written}`;
}

export function turnRatingOf(vessel: Vessel): TurnRating {
  const isShuttle = ImpulseVesselFields.of(vessel).sizeClass === SIZE_CLASS.shuttle;
  return MovementFields.of(vessel).turnMode ?? (isShuttle ? 'shuttle' : 'D');
}

/** Size class 1 never moves. */
export const isBase = (vessel: Vessel): boolean => (vessel as ImpulseVessel).sizeClass === 1;

/** Whether a unit can move by itself: it is fighting, and is no base. */
export const mayFly = (vessel: Vessel): boolean => isFighting(vessel) && !isBase(vessel);
