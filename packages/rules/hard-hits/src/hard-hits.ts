import { defineRule, replace } from 'enfilade/engine';
import {
  damageChart,
  defended,
  EXCESS,
  WalkRow,
  type Asking,
  type Box,
  type Rest,
  type Walk,
} from 'enfilade/mechanics/damage-chart';

/** Clause 3: a weapon is a grouping by itself, or with the others of its type and bank. */
function groupedWith({ name, grouping, weapon }: Box): (other: Box) => boolean {
  if (!weapon) return (other) => other.name === name && other.grouping === grouping;
  const { type, bank } = weapon;
  return (other) => bank !== undefined && other.weapon?.bank === bank && other.weapon.type === type;
}

/** Takes a whole hit along one row. Give it to `allocate` as the `walker`, to use it by itself. */
export function* hardHit(walk: Walk): Asking<Rest> {
  for (const cell of walk.cells) {
    if (!walk.left) break;
    const first = yield* walk.take(cell);
    // Clauses 2 and 4: these cells take one point, and no volley uses them up.
    if (!first || cell.once || cell.name === EXCESS) continue;
    // Clause 3: any other empties the grouping that the first point picked.
    const grouped = groupedWith(first);
    while (walk.left && (yield* walk.take(cell, grouped)));
  }
  // Clause 4: what is left is rolled again.
  return 'afresh';
}

/** One roll places all of one weapon's internal damage. */
export const hardHits = defineRule({
  id: 'hard-hits',
  version: '1.0.0',
  since: '0.1.0',
  marksUnits: true,
  about: "One roll places all of one weapon's internal damage, along one row of the chart.",
  requires: [damageChart],
  rules: () => [
    // It never runs the original, so another rule's way along a row would be lost.
    replace(WalkRow, ({ hit, walk }) => defended(hit.ship, hardHit(walk)), { alone: true }),
  ],
});
