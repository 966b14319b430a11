import { MapMarkers, takesPlace } from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { planePoint } from 'enfilade/rulesets/span';
import { debrisIn } from './state.ts';
import { PlaceDebris } from './tokens.ts';

/** Each field is drawn to scale. */
export const presentation: readonly Hook[] = [
  answer(MapMarkers, (_, view) =>
    debrisIn(view).map(({ id, wreck, at, radius, event }) => ({
      shape: 'debris' as const,
      label: wreck ? `The wreck of ${id}` : id,
      ship: wreck ? id : undefined,
      at: planePoint(at),
      radius,
      event,
    })),
  ),
  takesPlace(PlaceDebris, 'at'),
];
