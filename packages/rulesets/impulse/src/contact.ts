import { combine, defineQuery, defineTopic } from 'enfilade/engine';

// `impulse` has no tractor beams or transporters. Rules that add them tell other rules through these.

/** One unit's hold on another, such as a tractor beam. */
export interface Link {
  readonly holder: string;
  readonly held: string;
}

/** Answer this if your rule lets one unit hold another. */
export const LinksOf = defineQuery<{ readonly id: string }, readonly Link[]>(
  'links-of',
  'The links that a unit is in now, at either end.',
).combinedBy(combine.list);

/** Count your event as this when a link is made. */
export const UnitHeld = defineTopic<Link>('unit-held', 'One unit has taken hold of another.');

/** Count your event as this when a ship tries a beam or a transporter on another unit. */
export const ReachedOut = defineTopic<{ readonly ship: string; readonly target: string }>(
  'reached-out',
  'A ship has tried to take hold of a unit or to send something to it, whether or not that succeeds.',
);
