import type { LoggedEvent } from 'enfilade/event-log';
import type { Frozen } from './frozen.ts';
import { namesInForce } from './names-in-force.ts';
import type { Causes, Emission } from './output.ts';
import type { Telling } from './telling.ts';
import type { Schema } from './schemas.ts';

/** An event type, whatever its payload. */
export interface AnyEventType {
  readonly kind: 'event';
  readonly id: string;
  readonly about: string;
  readonly schema: Schema;
  readonly tell: ((data: never) => Telling) | undefined;
  readonly secretWithOrder?: boolean | undefined;
  readonly incidental?: boolean | undefined;
}

/** A type of event. Call it to make one, with its causes if they are not the obvious one. */
export interface EventType<Payload, Id extends string = string> extends AnyEventType {
  (data: Frozen<Payload>, causes?: Causes): Emission<Frozen<Payload>>;
  readonly id: Id;
  readonly schema: Schema<Payload>;
  /**
   * Whether a logged event is of this type. Outside a rule it goes by the name alone, which a plugin
   * may have taken from a built-in module: `battle.on` tells the two apart.
   */
  is(event: LoggedEvent<unknown>): event is LoggedEvent<Frozen<Payload>>;
}

/** What `defineEvent` takes. */
export interface EventDefinition<Payload> {
  readonly about?: string;
  /** Describes the payload. It is checked, but must not fill in or transform anything. */
  readonly schema: Schema<Payload>;
  /** Puts the event in words. Without it, narration lists the fields. */
  readonly tell?: (data: Frozen<Payload>) => Telling;
  /** Whether it is hidden whenever its order is, even if other events of that order are public. */
  readonly secretWithOrder?: boolean;
  /** Whether it only answers an order, as a defence does. Made `secret`, it then never hides that order. */
  readonly incidental?: boolean;
}

/** The payload of an event type, or of a topic. */
export type PayloadOf<Type> =
  Type extends EventType<infer Payload>
    ? Frozen<Payload>
    : Type extends { readonly kind: 'topic'; readonly '~payload'?: infer Payload }
      ? Frozen<Payload>
      : never;

/** Defines a type of event. A payload names no event by number: causes do that. */
export function defineEvent<Payload extends object, const Id extends string = string>(
  id: Id,
  { about = '', schema, tell, secretWithOrder, incidental }: EventDefinition<Payload>,
): EventType<Payload, Id> {
  const emit = (data: Frozen<Payload>, causes?: Causes): Emission<Frozen<Payload>> => ({
    kind: 'emission',
    type: id,
    data,
    causes,
    secretTo: undefined,
  });
  const is = (event: LoggedEvent<unknown>): event is LoggedEvent<Frozen<Payload>> =>
    event.type === (namesInForce()?.idOf(type) ?? id);
  const type: EventType<Payload, Id> = Object.assign(emit, {
    kind: 'event' as const,
    id,
    about,
    schema,
    tell,
    secretWithOrder,
    incidental,
    is,
  });
  return type;
}

/** An event that only one side's view will ever show. */
export function secret<Payload>(side: string, emission: Emission<Payload>): Emission<Payload> {
  // Written out, so that every emission has one shape and is quick to tell from other outputs.
  const { kind, type, data, causes } = emission;
  return { kind, type, data, causes, secretTo: side };
}
