import { parseDice, seededDice, type DiceSpec } from 'enfilade/engine';

// The one job that every contender does. A shot spends a round, and scatters seven hits: each
// rolls a die to pick a counter, reads what that has left, and takes the weapon's damage off it.

export const SHIPS = 12;
export const COUNTERS = 30;
export const WEAPONS = 10;
export const HITS = 7;
export const DIE = `1d${COUNTERS}`;
export const SEED = 'bench';
export const MODULE = 'scatter';
export const PURPOSE = 'counter';

const FULL = 50;

export interface Ship {
  counters: number[];
  weapons: { damage: number; shots: number }[];
}

/** Ships and weapons go by their place in the list. */
export interface Shot {
  readonly ship: number;
  readonly weapon: number;
  readonly target: number;
}

export interface Hit {
  readonly ship: number;
  readonly counter: number;
  readonly left: number;
}

type Fleet = readonly {
  readonly counters: readonly number[];
  readonly weapons: readonly { readonly damage: number }[];
}[];

function at<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`There is no item ${index}.`);
  return item;
}

export function freshFleet(): Ship[] {
  return Array.from({ length: SHIPS }, () => ({
    counters: Array.from({ length: COUNTERS }, () => FULL),
    weapons: Array.from({ length: WEAPONS }, (_, n) => ({ damage: 1 + (n % 4), shots: 0 })),
  }));
}

export function shots(count: number): Shot[] {
  return Array.from({ length: count }, (_, n) => ({
    ship: n % SHIPS,
    weapon: (n * 7) % WEAPONS,
    target: (n + 1 + (n % (SHIPS - 1))) % SHIPS,
  }));
}

/** A counter that runs out starts again, so that a long run is as busy as a short one. */
export function decideHit(fleet: Fleet, { ship, weapon, target }: Shot, roll: number): Hit {
  const { damage } = at(at(fleet, ship).weapons, weapon);
  const left = at(at(fleet, target).counters, roll - 1) - damage;
  return { ship: target, counter: roll - 1, left: left < 0 ? left + FULL : left };
}

export function applyShot(fleet: Ship[], { ship, weapon }: Shot): void {
  at(at(fleet, ship).weapons, weapon).shots++;
}

export function applyHit(fleet: Ship[], { ship, counter, left }: Hit): void {
  at(fleet, ship).counters[counter] = left;
}

/** The engine's own dice, for the other contenders: the same rolls, at the same cost. */
export function numberedDice(): (nth: number) => number {
  const source = seededDice(SEED);
  const dice = parseDice(DIE) as DiceSpec;
  return (nth) => source({ dice, by: MODULE, purpose: PURPOSE, nth });
}

/** One way of doing the job. Each stage is made ready, and what that returns is timed. */
export interface Contender {
  readonly name: string;
  live(shots: readonly Shot[]): () => Fleet | Promise<Fleet>;
  /** From the text of a saved log to the final state. */
  replay?(shots: readonly Shot[]): () => Fleet;
  simulate?(shots: readonly Shot[]): () => Fleet;
}
