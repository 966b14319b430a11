import type { Schema } from '../plugin/schemas.ts';
import type { Module } from './module.ts';

interface Branch {
  readonly next: WeakMap<object, Branch>;
  /** By the order or the form that each is for. */
  readonly schemas: Map<object, Schema>;
}

const branch = (): Branch => ({ next: new WeakMap(), schemas: new Map() });
const root = branch();

/**
 * The schemas already built for this list of modules. They are most of a battle's memory, and depend
 * only on what the modules define, so every battle and view with the same modules has the same ones.
 */
export function sharedSchemas(modules: readonly Module[]): Map<object, Schema> {
  let at = root;
  for (const { rule } of modules) {
    const next = at.next.get(rule.defines) ?? branch();
    at.next.set(rule.defines, next);
    at = next;
  }
  return at.schemas;
}
