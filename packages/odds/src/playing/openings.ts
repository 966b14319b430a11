import type { DiceSource } from 'enfilade/engine';

type Wanted = Parameters<DiceSource>[0];

/** A run of totals with which some trial has opened. */
interface Opening<Point> {
  /** How many ways its dice could have fallen. */
  readonly ways: number;
  /** The furthest that a trial gets on these totals alone, if an order ends on them. */
  point?: Point;
  /** The roll that comes next, and the openings that go on by its total. */
  next?: { readonly wanted: Wanted; readonly byTotal: Map<number, Opening<Point>> };
}

/** A trial, taken up at the last point that it shares with an earlier one. */
export interface Resumed<Point> {
  readonly point: Point;
  /** The totals that led there. */
  readonly drawn: number[];
  /** The dice from there on. */
  readonly source: DiceSource;
  /** Saves the point that the trial has reached, if other trials are likely to reach it too. */
  reached(point: () => Point): void;
}

/** The same totals lead to the same point, so what many trials open with is played only once. */
export class Openings<Point> {
  readonly #root: Opening<Point>;

  /** An opening is kept if its dice can fall in at most `mostWays`, which bounds the points kept. */
  constructor(
    private readonly start: Point,
    private readonly mostWays: number,
  ) {
    this.#root = { ways: 1 };
  }

  /** `dice` is asked for just the rolls that the whole trial would ask for, in the same order. */
  resume(dice: DiceSource): Resumed<Point> {
    const totals: number[] = [];
    let [shared, used] = [this.#root, 0];
    for (let at: Opening<Point> | undefined = shared; at?.next;) {
      const total = dice(at.next.wanted);
      totals.push(total);
      at = at.next.byTotal.get(total);
      if (at?.point) [shared, used] = [at, totals.length];
    }

    let here: Opening<Point> | undefined = shared;
    return {
      point: shared.point ?? this.start,
      drawn: totals.slice(0, used),
      source: (wanted) => {
        const total = totals[used++] ?? dice(wanted);
        here &&= this.#after(here, wanted, total);
        return total;
      },
      reached(point) {
        if (here) here.point = point();
      },
    };
  }

  #after(opening: Opening<Point>, wanted: Wanted, total: number): Opening<Point> | undefined {
    const ways = opening.ways * (wanted.dice.max - wanted.dice.min + 1);
    if (ways > this.mostWays) return undefined;
    const { byTotal } = (opening.next ??= { wanted, byTotal: new Map() });
    return byTotal.get(total) ?? byTotal.set(total, { ways }).get(total);
  }
}
