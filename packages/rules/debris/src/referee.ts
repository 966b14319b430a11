import { everyVessel, offer, takesPlace, VesselArrived, VesselExpected } from 'enfilade/combat';
import { byId, guard, handle, suggest, when, type Hook, type View } from 'enfilade/engine';
import { SpanVessels } from 'enfilade/rulesets/span';
import { Debris, debrisIn, entryOf } from './state.ts';
import { ClearDebris, DebrisCleared, DebrisPlaced, PlaceDebris } from './tokens.ts';

const MOST_PLACED = 1000;

function unusedId({ read }: View): string {
  for (let nth = 1; ; nth++) {
    const id = `field-${nth}`;
    if (!entryOf(read(Debris), id) && !byId(read(SpanVessels), id)) return id;
  }
}

/** Clause 6: the referee places and clears fields at will. */
export const refereeing = (usualRadius: number): Hook[] => [
  guard(
    DebrisPlaced,
    ({ id }, { read }) =>
      entryOf(read(Debris), id) && `there is already a field "${id}". Give this one another id.`,
  ),
  handle(PlaceDebris, ({ radius = usualRadius, ...field }, context) => {
    const { id } = field;
    const debris = context.read(Debris);
    if (byId(everyVessel(context), id)) {
      context.refuse(
        `"${id}" names a vessel, and so its wreck (debris 6). Give the field another id.`,
      );
    }
    if (entryOf(debris, id)) {
      context.refuse(
        `There is already a field "${id}". Clear it first, or give this one another id.`,
      );
    }
    if (debris.entries.filter(({ placed }) => placed).length >= MOST_PLACED) {
      context.refuse(`A battle holds at most ${MOST_PLACED} placed fields. Clear one first.`);
    }
    return DebrisPlaced({ ...field, radius });
  }),

  ...[VesselArrived, VesselExpected].map((event) =>
    when(event, ({ vessel: { id } }, { read, refuse }) =>
      entryOf(read(Debris), id)?.placed
        ? refuse(`There is a field "${id}" (debris 6). Give the ship another id.`)
        : undefined,
    ),
  ),

  handle(ClearDebris, ({ id }, context) => {
    const fields = debrisIn(context);
    const field = byId(fields, id);
    if (field) return DebrisCleared({ id, wreck: field.wreck });
    const ids = fields.map((each) => each.id);
    return context.refuse(`There is no field or wreck "${id}" to clear. ${suggest(id, ids)}`);
  }),

  // On offer are a new field in the midst of the vessels, and any that is there to clear.
  offer(PlaceDebris, 'id', (_, view) => [unusedId(view)]),
  offer(PlaceDebris, 'at', (_, { read }) => {
    const fleet = read(SpanVessels);
    const middle = (axis: 0 | 1): number =>
      Math.round(fleet.reduce((sum, { at }) => sum + at[axis] / fleet.length, 0));
    return [[middle(0), middle(1)]];
  }),
  takesPlace(PlaceDebris, 'at'),
  offer(ClearDebris, 'id', (_, view) => debrisIn(view).map(({ id }) => id)),
];
