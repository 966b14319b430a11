import type { Vessel } from 'enfilade/combat';
import { combine, defineCheck, defineQuery, defineStep } from 'enfilade/engine';
import type { Stores } from './events.ts';

// A module that works with or without `energy` imports this file, so it imports none of the rules.

/** Energy, exactly: a number such as 0.5, or a fraction such as `'1/3'`. */
export type Amount = number | string;

/** What a ship has now. Until it allocates, that is what it carried over. */
export interface InHand {
  readonly allocated: boolean;
  /** Whether its boxes paid this turn's upkeep, or would if it allocated now. */
  readonly upkeepPaid: boolean;
  readonly batteries: number;
  /** The points that would meet a hit, by shield and under `general`. */
  readonly reinforcement: Readonly<Record<string, number>>;
  /** The lines that other modules have added, where any is paid for. */
  readonly lines: readonly {
    readonly id: string;
    readonly left: number;
    readonly payments: readonly number[];
  }[];
}

/** It comes to `undefined` if `energy` is not loaded, or does not bind the ship. */
export const EnergyInHand = defineQuery<Vessel, InHand>(
  'energy-in-hand',
  'What energy a ship has now. No answer means that it pays for nothing.',
).combinedBy(combine.first);

/** Ask this before listing the batteries in the `from` of a bill that must be paid in warp. */
export const BatteriesGiveWarp = defineQuery<Vessel, true>(
  'batteries-give-warp',
  "Whether a ship's batteries may pay, in mid-turn, for what needs warp. They may not unless a rule says so.",
).combinedBy(combine.any);

/** Something to pay for in mid-turn. */
export interface Bill {
  readonly vessel: Vessel;
  readonly cost: Amount;
  /** What it is for, to follow the sum: `for a tractor`. */
  readonly use: string;
  /** The lines and the batteries that pay, each as far as it can. Left out, the batteries do. */
  readonly from?: readonly ({ readonly name: string } | 'batteries')[];
  /** Whether a ship that has yet to allocate pays from what it carried over, and takes no defaults. */
  readonly carriedOver?: boolean;
  /** The new value of each store that paying changes. */
  readonly buys?: Partial<Stores>;
}

/** Ask this for whether a bill can be paid. `energy` objects with the sum, or if upkeep is unpaid. */
export const MayPay = defineCheck<Bill>('may-pay', 'Whether a ship can pay this in mid-turn.');

/** Replace this to change how a ship pays in mid-turn. To pay, use `pay`, which leads here. */
export const PayEnergy = defineStep<Bill>(
  'pay-energy',
  'Takes a sum from lines of the allocation and from the batteries.',
);

/** Replace this to act as a ship takes its defaults. To bring them on, use `takeDefaults`. */
export const TakeDefaults = defineStep<{
  readonly vessel: Vessel;
  /** The weapon whose launch brings them on, which is then finished and not delayed. */
  readonly using?: string | undefined;
}>('take-defaults', 'A ship that has not allocated spends its power by default.');

/** Energy for reinforcement. It buys general points, at 2 each, unless it names a `shield` that is up. */
export interface Reinforcing {
  readonly vessel: Vessel;
  readonly energy: number;
  readonly shield?: number | undefined;
}

export const AddReinforcement = defineStep<Reinforcing>(
  'add-reinforcement',
  'Gives a ship reinforcement in mid-turn.',
);

export const RestartArming = defineStep<{ readonly vessel: Vessel; readonly line: string }>(
  'restart-arming',
  "Forgets a ship's payments so far to a line of its allocation.",
);
