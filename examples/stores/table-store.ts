import { headAfter, type LogStore } from 'enfilade/event-log';

/** What a store needs of a database: one row for each log. */
export interface Table {
  get(id: string): Promise<{ text: string; head: string } | undefined>;
  /**
   * In one atomic step, adds the text and sets the head to `next`, if it is still `head`.
   * With no `head` it inserts the row, if there is none. False if it did nothing.
   */
  addIf(id: string, head: string | undefined, text: string, next: string): Promise<boolean>;
}

export function tableStore(table: Table, id: string): LogStore {
  return {
    read: async () => (await table.get(id))?.text,
    async append(text, head) {
      const next = headAfter(text, head);
      if (await table.addIf(id, head, text, next)) return { status: 'appended' };
      return { status: 'stale', head: (await table.get(id))?.head };
    },
  };
}
