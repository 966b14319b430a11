import type { EventType, Frozen, LoggedEvent, View } from 'enfilade/engine';

/** A whole number that each trial comes to: the sum of its parts, where true counts as 1. */
export interface Measure {
  /** What one event adds. Keep nothing of the event. */
  readonly event?: (event: LoggedEvent) => number | boolean;
  /** What the battle adds as it stands after the last order. */
  readonly end?: (end: View, start: View) => number | boolean;
}

/** Measures by the names under which they are reported. */
export type Measures<Name extends string = string> = Readonly<Record<Name, Measure>>;

/** Adds up something of each event of a type. By default it counts them. */
export function sumOf<Payload>(
  type: EventType<Payload>,
  part: (data: Frozen<Payload>) => number | boolean = () => 1,
): Measure {
  return { event: (event: LoggedEvent<unknown>) => type.is(event) && part(event.data) };
}

/** Reads something off the battle after the last order. */
export function atEnd(end: (end: View, start: View) => number | boolean): Measure {
  return { end };
}
