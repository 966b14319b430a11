import { countWhile } from '#internal/engine';

/** How many of these rising numbers are at most `limit`. */
export const countUpTo = (rising: readonly number[], limit: number): number =>
  countWhile(rising.length, (at) => (rising[at] ?? Infinity) <= limit);

/** A value that changes at some positions of a log. */
export class Series<Value> {
  constructor(
    readonly positions: number[] = [],
    readonly values: Value[] = [],
  ) {}

  get latest(): Value | undefined {
    return this.values.at(-1);
  }

  /** Positions must be given in order. */
  set(position: number, value: Value): void {
    if (value === this.latest) return;
    this.positions.push(position);
    this.values.push(value);
  }

  at(position: number): Value | undefined {
    return this.values[countUpTo(this.positions, position) - 1];
  }

  upTo(position: number): Series<Value> {
    const count = countUpTo(this.positions, position);
    return new Series(this.positions.slice(0, count), this.values.slice(0, count));
  }
}
