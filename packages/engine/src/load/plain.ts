import { unmarked } from '../units/marks.ts';

const DEEPEST = 100;

/**
 * A frozen copy of a value, exactly as it would come back from JSON: no `-0`, no `undefined`, and
 * no marks. Throws on what JSON would silently change, so that live play and replay cannot differ.
 */
export function plain<T>(value: T, depth = 0): T {
  switch (typeof value) {
    case 'string':
      return unmarked(value) as T;
    case 'boolean':
      return value;
    case 'number':
      if (Number.isFinite(value)) return (value + 0) as T;
      throw new TypeError(`${value} is not a number that a log can hold`);
    case 'object':
      if (depth > DEEPEST) throw new TypeError(`data is nested more than ${DEEPEST} deep`);
      return (value && Object.freeze(plainObject(value, depth + 1))) as T;
    default:
      throw new TypeError(`a value of type ${typeof value} is not data that a log can hold`);
  }
}

function plainObject(value: object, depth: number): object {
  if (Array.isArray(value)) return [...value].map((item) => plain(item, depth));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype && Object.getPrototypeOf(prototype)) {
    throw new TypeError(`a ${value.constructor.name} is not data that a log can hold`);
  }
  const twin: Record<string, unknown> = {};
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field === undefined) continue;
    if (key !== '__proto__') twin[key] = plain(field, depth);
    else Object.defineProperty(twin, key, { value: plain(field, depth), enumerable: true });
  }
  return twin;
}
