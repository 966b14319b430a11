import type { Data } from 'enfilade/event-log';
import type { Reducer, Slice } from 'enfilade/reducer';
import { streamName, type Happening } from './topics.ts';

/** Names a slice of state, for reading. */
export interface StateRef<Value> {
  readonly kind: 'state';
  readonly id: string;
  readonly '~value'?: Value;
}

/** A slice of state, with its reducers. */
export interface State<Value> extends StateRef<Value>, Slice {}

/** Pairs an event type or a topic with its reducer, which changes `state` in place. `n` is the event's number. */
export type On<Value> = <Payload>(
  event: Happening<Payload>,
  reduce: (state: Value, data: Payload, n: number) => void,
) => Reducer;

/** What `defineState` takes. */
export interface StateDefinition<Value> {
  readonly initial: (setup: Data) => Value;
  readonly reducers: (on: On<Value>) => readonly Reducer[];
}

/**
 * Defines a slice of plain data: all that a module can remember between commands.
 * Reducers see only events, never options, so a log replays alike whatever a fork changes.
 */
export function defineState<Value extends object>(
  id: string,
  { initial, reducers }: StateDefinition<Value>,
): State<Value> {
  const on: On<Value> = (event, reduce) => ({ event: streamName(event), reduce }) as Reducer;
  return { kind: 'state', id, initial, reducers: reducers(on) };
}
