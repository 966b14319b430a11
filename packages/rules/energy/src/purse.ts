import type { Fraction } from 'fraction.js';
import { exact, leftOf, lesser, NOTHING, plus, shown } from './amounts.ts';
import type { EnergyForm } from './events.ts';
import type { Expense, Plant, Price } from './plant.ts';

/** One turn's power, as it is spent. */
export class Purse {
  readonly expenses: EnergyForm['expenses'][number][] = [];
  /** The part of each expense that is in warp. */
  readonly inWarp: EnergyForm['expenses'][number][] = [];
  spent = NOTHING;
  warpSpent = NOTHING;

  constructor(readonly plant: Plant) {}

  /** The boxes' power that is not spent yet. */
  get left(): Fraction {
    return leftOf(exact(this.plant.power), this.spent);
  }

  pay({ use, cost, warp = NOTHING }: Omit<Expense, 'warp'> & Partial<Price>): void {
    this.expenses.push({ use, cost: cost.toFraction() });
    this.inWarp.push({ use, cost: warp.toFraction() });
    this.spent = plus(this.spent, cost);
    this.warpSpent = plus(this.warpSpent, warp);
  }

  /** Pays as much of `room` as the boxes have left, and gives that. */
  fill(use: string, room: Fraction): Fraction {
    const put = lesser(room, this.left);
    if (put.gt(0)) this.pay({ use, cost: put });
    return put;
  }

  /** What keeps the boxes from paying a price in full, if anything does. */
  lackFor({ cost, warp }: Price): string | undefined {
    if (cost.gt(this.left)) return `needs ${shown(cost)} power, with ${shown(this.left)} left`;
    if (this.plant.warp === undefined || warp === NOTHING) return undefined;
    const warpLeft = leftOf(exact(this.plant.warp), this.warpSpent);
    if (warp.gt(warpLeft)) return `needs ${shown(warp)} warp, with ${shown(warpLeft)} left`;
    return undefined;
  }

  /** The highest speed up to `most` that the boxes can still pay for. */
  fastest(most: number, priceOf: (speed: number) => Price): number {
    let speed = most;
    while (speed > 0 && this.lackFor(priceOf(speed))) speed--;
    return speed;
  }
}
