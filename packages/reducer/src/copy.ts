export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

/** A deep copy of plain data. Several times quicker than `structuredClone` on small values. */
export function copy<T>(value: T): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) {
    const items: unknown[] = [...value];
    for (let at = 0; at < items.length; at++) if (isObject(items[at])) items[at] = copy(items[at]);
    return items as T;
  }
  // Spreading first keeps a key named `__proto__` an ordinary key.
  const twin = { ...value };
  for (const key in twin) {
    const field = twin[key];
    if (isObject(field)) twin[key] = copy(field);
  }
  return twin;
}
