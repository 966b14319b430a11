import type { Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import { boxesOf, builtWith, WARP_ENGINES } from 'enfilade/mechanics/damage-chart';
import { enginesOf, moveCostOf } from 'enfilade/rules/movement';
import { ImpulseVesselFields } from 'enfilade/rulesets/impulse';
import type { Fraction } from 'fraction.js';
import { exact, NOTHING } from './amounts.ts';
import { armingOf } from './arming.ts';

const SOURCES = [...WARP_ENGINES, 'impulse', 'apr'];

/** Energy 2: for size classes 1 to 5. */
const UPKEEP = [11, 6.5, 4, 2.5, 2];

/** Whether these rules bind a unit: it is a ship or a base, and was built with a source of power. */
export const needsEnergy = (view: View, vessel: Vessel): boolean =>
  builtWith(view, vessel, ...SOURCES);

/** What a ship has to spend, and must. Every side can work it out. */
export interface Plant {
  readonly power: number;
  /** The part of `power` that is warp. Absent if it was built with no warp boxes. */
  readonly warp: number | undefined;
  readonly upkeep: Fraction;
}

/** Energy 1 and 2. */
export function plantOf(view: View, vessel: Vessel): Plant {
  return {
    power: boxesOf(view, vessel, ...SOURCES),
    warp: builtWith(view, vessel, ...WARP_ENGINES)
      ? boxesOf(view, vessel, ...WARP_ENGINES)
      : undefined,
    upkeep: exact(UPKEEP[ImpulseVesselFields.of(vessel).sizeClass - 1] ?? 0),
  };
}

/** Energy 2. */
export const paysUpkeep = ({ upkeep, power }: Plant): boolean => upkeep.lte(exact(power));

/** Energy 1: each battery box holds 1. */
export const batteryRoom = (view: View, vessel: Vessel): Fraction =>
  exact(boxesOf(view, vessel, 'battery'));

/** Energy 6: the capacitor holds one shot for each phaser left, with the sum rounded up. */
export function capacitorRoom(view: View, { weapons }: Pick<Vessel, 'weapons'>): Fraction {
  // In millionths, to which `exact` reads a decimal, the sum is exact with no fractions.
  let room = 0;
  for (const weapon of weapons) {
    if (!weapon.destroyed) room += Math.round((armingOf(view, weapon).shot ?? 0) * 1e6);
  }
  return exact(Math.ceil(room / 1e6));
}

/** A cost, and the part of it that must be warp. */
export interface Price {
  readonly cost: Fraction;
  readonly warp: Fraction;
}

/** A price, and what it is for on the form. */
export interface Expense extends Price {
  readonly use: string;
}

/**
 * Energy 5 (C2.111): what each speed costs a ship whose photons have been promised some warp. One
 * hex may cost 1 from impulse. Where a hex costs less in warp, it does so only if warp falls short.
 */
export function speedPrices(
  view: View,
  vessel: Vessel,
  promised: Fraction,
): (use: string, speed: number) => Expense {
  const engines = enginesOf(view, vessel);
  if (!engines) return (use) => ({ use, cost: NOTHING, warp: NOTHING });
  const { numerator, denominator } = moveCostOf(vessel);
  const hex = exact(numerator).div(denominator);
  return (use, speed) => {
    const allWarp = hex.mul(speed);
    const fallsShort = speed > engines.warpLimit || allWarp.add(promised).gt(engines.warp);
    const onImpulse = speed > 0 && engines.impulse > 0 && (hex.gte(1) || fallsShort);
    const warp = onImpulse ? allWarp.sub(hex) : allWarp;
    return { use, cost: onImpulse ? warp.add(1) : warp, warp };
  };
}
