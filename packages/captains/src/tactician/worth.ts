import { BattleOutcome, isFighting, isShip, measuresOf } from 'enfilade/combat';
import { expectedVessels, Vessels, VictoryProgress, type Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';

// A side's whole fleet, unharmed, is worth about 1.
const VICTORY = 3;
const GOALS = 2;
/** The share of a ship's worth that it keeps for as long as it fights at all. */
const AFLOAT = 0.3;
/** A hit on a ship that is nearly lost counts for about this many on a whole one, to focus fire. */
const FOCUS = 8;
/** The share that goes with its weapons. */
const ARMS = 0.25;
/** A point of defence counts for this much of one inside, since fire may come from elsewhere. */
const DEFENCE = 0.4;
/** A shuttle or a seeking weapon, against a ship with no weapons. */
const SMALL_CRAFT = 0.25;

/** How much of a vessel is left, from 0 to 1. Where there are hull points, boxes count for little. */
function healthOf(view: View, vessel: Vessel): number {
  const measures = measuresOf(view, vessel);
  const boxes = measures.some(({ strength }) => strength === 'hull') ? 0.1 : 1;
  const weights = { hull: 1, defence: DEFENCE, system: boxes };
  let [left, of] = [0, 0];
  for (const { strength, value, max = value } of measures) {
    if (!strength) continue;
    left += weights[strength] * value;
    of += weights[strength] * max;
  }
  return of ? Math.max(0, left / of) : 1;
}

/** What a hit on a vessel costs its side, against one on a whole vessel. */
export const frailtyOf = (view: View, vessel: Vessel): number =>
  (1 + FOCUS) / (1 + FOCUS * healthOf(view, vessel));

/** Puts a number on a battle, for one side. */
export class Appraiser {
  /** The ships that the side's own goals name, while those are unmet. */
  readonly named: ReadonlySet<string | undefined>;
  readonly #side: string;
  readonly #fleetWeight: number;

  constructor(start: View, side: string) {
    this.#side = side;
    const goals = start.get(VictoryProgress, undefined).find((each) => each.side === side)?.goals;
    this.named = new Set(goals?.filter(({ progress }) => progress < 1).map(({ ship }) => ship));
    const weights = start.read(Vessels).map((vessel) => this.#weightOf(start, vessel));
    this.#fleetWeight = weights.reduce((sum, weight) => sum + weight, 0) / 2 || 1;
  }

  /** What a vessel is worth to its own side. */
  vessel(view: View, vessel: Vessel): number {
    if (!isFighting(vessel)) return 0;
    const { weapons } = vessel;
    const armed =
      weapons.length && weapons.filter((each) => !each.destroyed).length / weapons.length;
    const state =
      AFLOAT + (1 - AFLOAT) * (Math.log1p(FOCUS * healthOf(view, vessel)) / Math.log1p(FOCUS));
    return this.shareOf(view, vessel) * state * (1 - ARMS + ARMS * armed);
  }

  /** A vessel's part in a fleet. */
  shareOf(view: View, vessel: Vessel): number {
    return this.#weightOf(view, vessel) / this.#fleetWeight;
  }

  /** The side's ships against all others', with each side's goals and the outcome. */
  worth(view: View): number {
    const sign = (side: string | null): number => (side === this.#side ? 1 : -1);
    const vessels = view.read(Vessels);
    let worth = 0;
    for (const vessel of vessels) worth += sign(vessel.side) * this.vessel(view, vessel);
    for (const { side, goals } of view.get(VictoryProgress, undefined)) {
      for (const { progress } of goals) worth += (sign(side) * GOALS * progress) / goals.length;
    }
    const winner = view.get(BattleOutcome, undefined)?.winner;
    if (winner) return worth + sign(winner) * VICTORY;
    // A side's view never says that it has lost its last ship, so that defeat is counted here.
    const fights = (each: Vessel): boolean => each.side === this.#side && isFighting(each);
    return vessels.some(fights) || expectedVessels(view).some(fights) ? worth : worth - VICTORY;
  }

  /** The side's ships against all others', point for point, so that a gamble on a kill gains nothing. */
  strength(view: View): number {
    return view
      .read(Vessels)
      .filter(isFighting)
      .reduce((sum, vessel) => {
        const left = this.shareOf(view, vessel) * healthOf(view, vessel);
        return vessel.side === this.#side ? sum + left : sum - left;
      }, 0);
  }

  #weightOf(view: View, vessel: Vessel): number {
    return isShip(view, vessel) ? 1 + vessel.weapons.length : SMALL_CRAFT;
  }
}
