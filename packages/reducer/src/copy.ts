/** A deep copy of plain data. Several times quicker than `structuredClone` on small values. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  // Spreading first keeps a key named `__proto__` an ordinary key.
  const twin = { ...value } as Record<string, unknown>;
  for (const key in twin) {
    const field = twin[key];
    if (typeof field === 'object' && field !== null) twin[key] = copy(field);
  }
  return twin as T;
}
