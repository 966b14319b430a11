import type { Data, Entry, SentOrder } from 'enfilade/event-log';
import type { Migration } from '../plugin/rule.ts';

/** A migration that a log needs, and whose it is. */
export interface Upgrade extends Migration {
  readonly rule: string;
}

type Converters = NonNullable<Migration['events']>;

const converted = (converters: Converters, type: string, data: Data): Data =>
  (Object.hasOwn(converters, type) && converters[type]?.(data)) || data;

export function migrateEntry(entry: Entry, { orders = {}, events = {} }: Migration): Entry {
  if (entry.kind !== 'command' && entry.kind !== 'question') return entry;
  const sent = <Sent extends SentOrder>(each: Sent): Sent => ({
    ...each,
    data: converted(orders, each.order, each.data),
  });
  const after = entry.events.map((event) => ({
    ...event,
    data: converted(events, event.type, event.data),
  }));
  if (entry.kind === 'command') return { ...sent(entry), events: after };
  return { ...entry, ...(entry.opens && { opens: sent(entry.opens) }), events: after };
}
