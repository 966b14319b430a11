import type { Even } from '../result.ts';
import { Z } from '../summing/intervals.ts';

/** The points that are tried between two neighbouring values. */
const STEPS = 200;

/** One side's lead at one value, added up over the trials: 1 for its win, and −1 for the other's. */
interface Lead {
  readonly value: number;
  sum: number;
  squares: number;
  /** The sum of its products with the lead at the next value, which met the same dice. */
  products: number;
}

/** Whether a lead is more than chance would give to sides that are even (the sign test, by its score). */
export const isClear = (sum: number, squares: number): boolean => sum * sum > Z * Z * squares;

/** Where two sides' wins cross, as one number of the battle varies. */
export class Crossing {
  readonly #leads: readonly Lead[];
  #trials = 0;

  constructor(values: readonly number[]) {
    this.#leads = values.map((value) => ({ value, sum: 0, squares: 0, products: 0 }));
  }

  /** Takes one trial's lead at each value. */
  add(leads: readonly number[]): void {
    this.#trials++;
    this.#leads.forEach((each, at) => {
      const [lead = 0, next = 0] = [leads[at], leads[at + 1]];
      each.sum += lead;
      each.squares += lead * lead;
      each.products += lead * next;
    });
  }

  /** Whether the lead is clear at each end, which hems a crossing in, or with no crossing at every value. */
  get isSettled(): boolean {
    const ends = this.#leads.filter((_, at, all) => at === 0 || at === all.length - 1);
    return (this.even ? ends : this.#leads).every(({ sum, squares }) => isClear(sum, squares));
  }

  /** Nothing, unless each side leads at some value. Of several crossings, it gives the middle one. */
  get even(): Even | undefined {
    const leading = this.#leads.filter(({ sum }) => sum !== 0);
    const crossings = leading.flatMap((from, at) => {
      const to = leading[at + 1];
      if (!to || from.sum * to.sum > 0) return [];
      const ties = this.#leads.filter(({ value }) => from.value < value && value < to.value);
      const share = from.sum / (from.sum - to.sum);
      return ties[ties.length >> 1]?.value ?? from.value + share * (to.value - from.value);
    });
    const value = crossings[crossings.length >> 1];
    if (value === undefined) return undefined;
    const open = [
      value,
      ...this.#leads.flatMap((from, at) => this.#openBetween(from, this.#leads[at + 1])),
    ];
    return { value, low: Math.min(...open), high: Math.max(...open) };
  }

  /**
   * The ends of the stretch in which neither side clearly leads, on a straight line between two
   * values (Fieller's method). A steep line may hide a bend, so its stretch is widened: to the whole
   * step, if the winner flips outright.
   */
  #openBetween(from: Lead, to: Lead | undefined): number[] {
    if (!to) return [];
    const shares = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS).filter((t) => {
      const squares =
        (1 - t) ** 2 * from.squares + 2 * t * (1 - t) * from.products + t ** 2 * to.squares;
      return !isClear((1 - t) * from.sum + t * to.sum, squares);
    });
    if (from.sum * to.sum < 0) shares.push(from.sum / (from.sum - to.sum));
    if (!shares.length) return [];
    const bend = ((to.sum - from.sum) / this.#trials) ** 2 / 8 + 1 / STEPS;
    const ends = [Math.max(0, Math.min(...shares) - bend), Math.min(1, Math.max(...shares) + bend)];
    return ends.map((t) => from.value + t * (to.value - from.value));
  }
}
