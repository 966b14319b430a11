import type { Data } from 'enfilade/event-log';
import type { Reducer, Slice } from 'enfilade/reducer';
import type { Frozen } from './frozen.ts';
import { Link } from './link.ts';
import { streamName, type Happening } from './topics.ts';

/** Names a slice of state, for reading. */
export interface StateRef<Value> {
  readonly kind: 'state';
  readonly id: string;
  /** @internal */
  readonly link?: Link | undefined;
  readonly '~value'?: Value;
}

/** A slice of state, with its reducers. */
export interface State<Value> extends StateRef<Value>, Slice {}

/** Pairs an event type or a topic with its reducer, which changes `state` in place. `n` is the event's number. */
export type On<Value> = <Payload>(
  event: Happening<Payload>,
  reduce: (state: Value, data: Payload, n: number) => void,
) => Reducer;

/** The `on` that a slice's `reducers` is given. Each reducer has its own copy of the payload, unless it peeks. */
export interface OnOrPeek<Value> extends On<Value> {
  /** Spares that copy, for a reducer that puts no object or list of the payload into the state. */
  peek<Payload>(
    event: Happening<Payload>,
    reduce: (state: Value, data: Frozen<Payload>, n: number) => void,
  ): Reducer;
}

/** What `defineState` takes. */
export interface StateDefinition<Value> {
  readonly initial: (setup: Data) => Value;
  readonly reducers: (on: OnOrPeek<Value>) => readonly Reducer[];
}

const on = (event: Happening<unknown>, reduce: Reducer['reduce'], peeks?: boolean): Reducer => ({
  event: streamName(event),
  reduce,
  peeks,
});
on.peek = (event: Happening<unknown>, reduce: Reducer['reduce']): Reducer =>
  on(event, reduce, true);

/**
 * Defines a slice of plain data: all that a module can remember between commands.
 * Reducers see only events, never options, so a log replays alike whatever a fork changes.
 */
export function defineState<Value extends object>(
  id: string,
  { initial, reducers }: StateDefinition<Value>,
): State<Value> {
  return {
    kind: 'state',
    id,
    link: new Link(),
    initial,
    reducers: reducers(on as OnOrPeek<Value>),
  };
}
