import type { EventType } from './events.ts';
import type { Frozen } from './frozen.ts';

/**
 * Something that happens under any ruleset, such as a shot, though each logs it in events of its
 * own. It is never logged. React to it, or reduce it, as you would an event.
 */
export interface Topic<Payload> {
  readonly kind: 'topic';
  readonly id: string;
  readonly about: string;
  /** Whether every side must see it at once, so that it may not follow from a sealed order. */
  readonly overt: boolean;
  readonly '~payload'?: Payload;
}

/** Defines a topic. Some loaded module must say which of its events `countAs` one. */
export function defineTopic<Payload>(
  id: string,
  about = '',
  { overt = false } = {},
): Topic<Payload> {
  return { kind: 'topic', id, about, overt };
}

/** How one type of event is read as a topic. */
export interface Reading {
  readonly kind: 'reading';
  readonly id: string;
  readonly event: string;
  readonly topic: Topic<unknown>;
  /** What one event comes to: any number of the topic's payloads. */
  readonly read: (data: unknown) => readonly unknown[];
}

const NONE: readonly never[] = [];

/** Says that an event is an instance of a topic, or several, or none. List it in `defines`. */
export function countAs<Data, const Payload extends object>(
  event: EventType<Data>,
  topic: Topic<Payload>,
  read: (data: Frozen<Data>) => NoInfer<Payload | readonly Payload[] | undefined>,
): Reading {
  return {
    kind: 'reading',
    id: `${event.id} as ${topic.id}`,
    event: event.id,
    topic,
    read: (data) => {
      const found = read(data as Frozen<Data>) ?? NONE;
      return Array.isArray(found) ? found : [found];
    },
  };
}

/** An event type or a topic. */
export type Happening<Payload> = EventType<Payload> | Topic<Payload>;

/** The name of a stream. A topic and an event may share an id. */
export const streamName = ({ kind, id }: { kind: string; id: string }): string =>
  kind === 'topic' ? `topic ${id}` : id;
