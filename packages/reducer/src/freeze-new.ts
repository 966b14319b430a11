import { isObject } from './copy.ts';

type Parts = Readonly<Record<string | number, unknown>>;

/**
 * Freezes the parts of a value that differ from `before`, its frozen earlier version. immer would
 * ask of each object whether it is frozen, which costs as much as freezing it.
 */
export function freezeNew(value: object, before: unknown): void {
  const now = value as Parts;
  const was = before as Parts | undefined;
  if (Array.isArray(now)) {
    for (let at = 0; at < now.length; at++) {
      const item: unknown = now[at];
      if (isObject(item) && item !== was?.[at]) freezeNew(item, was?.[at]);
    }
  } else {
    for (const key in now) {
      const field = now[key];
      if (isObject(field) && field !== was?.[key]) freezeNew(field, was?.[key]);
    }
  }
  Object.freeze(now);
}
