import type { Frozen } from 'enfilade/engine';
import { defaultDefender, type Box, type ChartWeapon, type Choice } from './boxes.ts';
import { STANDARD_CHART, type Chart } from './chart.ts';
import type { Strike } from './events.ts';
import type { DamageSheet } from './sheet.ts';
import { pointByPoint, Volley, Walk, type Walker } from './walk.ts';

/** One volley against one vessel, for an app with a combat model of its own. */
export interface AllocationRequest {
  /** From `newSheet`, or from the last allocation. It is not changed. */
  readonly sheet: Frozen<DamageSheet>;
  readonly weapons?: readonly ChartWeapon[];
  /** Each hit's internal damage. */
  readonly hits: readonly number[];
  /** Gives a total of 2d6. */
  readonly roll: () => number;
  readonly chart?: Chart;
  readonly walker?: Walker;
  readonly defender?: (choice: Choice) => Box;
}

/** What a volley did, and what is left. */
export interface Allocation {
  readonly strikes: readonly Strike[];
  readonly sheet: Frozen<DamageSheet>;
  readonly weapons: readonly ChartWeapon[];
  readonly destroyed: boolean;
}

/** Places one volley on the chart, with no battle and no log. */
export function allocate(request: AllocationRequest): Allocation {
  const { chart = STANDARD_CHART, walker = pointByPoint, defender = defaultDefender } = request;
  let { sheet, weapons = [] } = request;
  const volley = new Volley();
  const strikes: Strike[] = [];

  for (let left of request.hits) {
    if (!Number.isInteger(left) || left < 0) throw new RangeError(`a hit cannot be ${left} points`);
    while (left > 0) {
      const row = request.roll();
      const walk = new Walk({ chart, row, left, sheet, weapons: () => weapons, volley });
      const asking = walker(walk);
      for (let next = asking.next(); !next.done;) next = asking.next(defender(next.value));

      const { outcome } = walk;
      strikes.push({ row, how: 'rolled', roll: row, ...outcome });
      weapons = weapons.filter(({ id }) => !outcome.losses.some(({ weapon }) => weapon === id));
      ({ sheet, left } = walk);
      if (outcome.fatal) return { strikes, sheet, weapons, destroyed: true };
    }
  }
  return { strikes, sheet, weapons, destroyed: false };
}
