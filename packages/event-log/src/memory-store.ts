import { headAfter, type LogStore } from './store.ts';

/** A store that lasts as long as its process: for tests, and for battles that need not be kept. */
export function memoryStore(): LogStore {
  let stored: { readonly text: string; readonly head: string } | undefined;
  return {
    read: async () => stored?.text,
    async append(text, head) {
      const next = headAfter(text, head);
      if (head !== stored?.head) return { status: 'stale', head: stored?.head };
      stored = { text: (stored?.text ?? '') + text, head: next };
      return { status: 'appended' };
    },
  };
}
