import { BattleOutcome, isFighting, IsExpendable, isShip, measuresOf } from 'enfilade/combat';
import { expectedVessels, Pursuers, TrueRange, Vessels, VictoryProgress } from 'enfilade/combat';
import { Worth, type Vessel } from 'enfilade/combat';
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
/** In points of damage, for each point of hull or weapon. Half of it is left at `range` from an enemy. */
const SEEKER = { hull: 0.6, outrun: 0.2, range: 10 };
const CRAFT = { hull: 0.3, weapon: 2, range: 4 };

/** What is left of a vessel. Where there are hull points, boxes count for little. */
function partsOf(view: View, vessel: Vessel): { health: number; size: number; defence: number } {
  const measures = measuresOf(view, vessel);
  const boxes = measures.some(({ strength }) => strength === 'hull') ? 0.1 : 1;
  let [left, size, defence] = [0, 0, 0];
  for (const { strength, value, max = value } of measures) {
    if (strength === 'defence') defence += value;
    const weight = strength === 'hull' ? 1 : strength === 'system' ? boxes : 0;
    left += weight * value;
    size += weight * max;
  }
  return { health: size ? Math.max(0, left / size) : 1, size, defence };
}

/** What a hit on a vessel costs its side, against one on a whole vessel. */
export const frailtyOf = (view: View, vessel: Vessel): number =>
  (1 + FOCUS) / (1 + FOCUS * partsOf(view, vessel).health);

/** Puts a number on a battle, for one side. */
export class Appraiser {
  /** The ships that the side's own goals name, while those are unmet. */
  readonly named: ReadonlySet<string | undefined>;
  readonly #ships: readonly Vessel[];
  readonly #fleetWeight: number;
  #point: number | undefined;

  constructor(
    private readonly start: View,
    private readonly side: string,
  ) {
    const goals = start.get(VictoryProgress, undefined).find((each) => each.side === side)?.goals;
    this.named = new Set(goals?.filter(({ progress }) => progress < 1).map(({ ship }) => ship));
    this.#ships = start.read(Vessels).filter((vessel) => isShip(start, vessel));
    this.#fleetWeight =
      this.#ships.reduce((sum, { weapons }) => sum + 1 + weapons.length, 0) / 2 || 1;
  }

  /** What a point of damage inside a ship is worth, as a rule. */
  get point(): number {
    return (this.#point ??=
      1 / (this.#ships.reduce((sum, ship) => sum + partsOf(this.start, ship).size, 0) || 1));
  }

  /** What a vessel is worth to its own side. `patience` is how much of what it has in store counts. */
  vessel(view: View, vessel: Vessel, patience = 1): number {
    if (!isFighting(vessel)) return 0;
    const held = patience * view.get(Worth, vessel);
    if (!isShip(view, vessel)) return this.point * (held + this.#smallCraft(view, vessel));
    const { weapons } = vessel;
    const { health, defence } = partsOf(view, vessel);
    const armed =
      weapons.length && weapons.filter((each) => !each.destroyed).length / weapons.length;
    const state = AFLOAT + (1 - AFLOAT) * (Math.log1p(FOCUS * health) / Math.log1p(FOCUS));
    const share = this.shareOf(vessel);
    return (
      share * state * (1 - ARMS + ARMS * armed) + this.point * (held + (share && DEFENCE * defence))
    );
  }

  /** A ship's part in a fleet. One that a trial brings in with no weapons, such as a buoy, has none. */
  shareOf({ id, weapons }: Vessel): number {
    const counts = weapons.length > 0 || this.#ships.some((ship) => ship.id === id);
    return counts ? (1 + weapons.length) / this.#fleetWeight : 0;
  }

  /** The side's ships against all others', with each side's goals and the outcome. */
  worth(view: View, patience = 1): number {
    const sign = (side: string | null): number => (side === this.side ? 1 : -1);
    const vessels = view.read(Vessels);
    let worth = 0;
    for (const vessel of vessels) worth += sign(vessel.side) * this.vessel(view, vessel, patience);
    for (const { side, goals } of view.get(VictoryProgress, undefined)) {
      for (const { progress } of goals) worth += (sign(side) * GOALS * progress) / goals.length;
    }
    const winner = view.get(BattleOutcome, undefined)?.winner;
    if (winner) return worth + sign(winner) * VICTORY;
    // A side's view never says that a side has lost its last ship, so that is counted here.
    const left = [...vessels, ...expectedVessels(view)].filter(
      (each) => isFighting(each) && isShip(view, each),
    );
    if (!left.some(({ side }) => side === this.side)) return worth - VICTORY;
    const hadEnemy = this.#ships.some((each) => each.side !== this.side && isFighting(each));
    return hadEnemy && left.every(({ side }) => side === this.side) ? worth + VICTORY : worth;
  }

  /** The side's ships against all others', point for point, so that a gamble on a kill gains nothing. */
  strength(view: View): number {
    return view
      .read(Vessels)
      .filter((vessel) => isFighting(vessel) && isShip(view, vessel))
      .reduce((sum, vessel) => {
        const { health, defence } = partsOf(view, vessel);
        const left = this.shareOf(vessel) * health + 2 * this.point * DEFENCE * defence;
        return vessel.side === this.side ? sum + left : sum - left;
      }, 0);
  }

  /** A seeker or a shuttle is worth what it may yet do to the nearest enemy, in points. */
  #smallCraft(view: View, firer: Vessel): number {
    const { hull = 1, weapons } = firer;
    const enemies = view
      .read(Vessels)
      .filter((each) => each.side !== firer.side && isFighting(each) && isShip(view, each));
    const range = Math.min(
      ...enemies.map((target) => view.get(TrueRange, { firer, target })?.amount ?? 0),
    );
    if (!view.get(IsExpendable, firer))
      return (
        weapons.length &&
        (CRAFT.hull * hull + CRAFT.weapon * weapons.length) / (1 + range / CRAFT.range)
      );
    const isOutrun = enemies.some((ship) => view.derive(outrun, ship).includes(firer.id));
    return (hull * (isOutrun ? SEEKER.outrun : SEEKER.hull)) / (1 + range / SEEKER.range);
  }
}

const outrun = ({ get }: View, ship: Vessel): string[] =>
  get(Pursuers, ship).flatMap(({ id, couldArrive }) => (couldArrive ? [] : id));
