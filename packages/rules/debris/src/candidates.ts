import { offer } from 'enfilade/combat';
import { byId, type Hook, type View } from 'enfilade/engine';
import { SpanVessels } from 'enfilade/rulesets/span';
import { Debris, debrisIn, entryOf } from './state.ts';
import { ClearDebris, PlaceDebris } from './tokens.ts';

function unusedId({ read }: View): string {
  for (let nth = 1; ; nth++) {
    const id = `field-${nth}`;
    if (!entryOf(read(Debris), id) && !byId(read(SpanVessels), id)) return id;
  }
}

/** Clause 6: a new field in the midst of the vessels, and any that is there to clear. */
export const candidates: readonly Hook[] = [
  offer(PlaceDebris, 'id', (_, view) => [unusedId(view)]),
  offer(PlaceDebris, 'at', (_, { read }) => {
    const fleet = read(SpanVessels);
    const middle = (axis: 0 | 1): number =>
      Math.round(fleet.reduce((sum, { at }) => sum + at[axis] / fleet.length, 0));
    return [[middle(0), middle(1)]];
  }),
  offer(ClearDebris, 'id', (_, view) => debrisIn(view).map(({ id }) => id)),
];
