import type { Schema } from '../plugin/schemas.ts';
import { memoised } from './memoised.ts';
import type { Module } from './module.ts';

interface Branch {
  readonly next: (defines: object) => Branch;
  /** By the order or the form that each is for. */
  readonly schemas: Map<object, Schema>;
}

const branch = (): Branch => ({ next: memoised(branch), schemas: new Map() });
const root = branch();

/**
 * The schemas already built for this list of modules. They are most of a battle's memory, and depend
 * only on what the modules define, so every battle and view with the same modules has the same ones.
 */
export function sharedSchemas(modules: readonly Module[]): Map<object, Schema> {
  return modules.reduce((at, { rule }) => at.next(rule.defines), root).schemas;
}
