import { isBranch } from '../is-branch.ts';
import type { Path } from '../plugin/context.ts';

/** The first place at which two values differ, and what each has there. */
export interface Mismatch {
  readonly path: Path;
  readonly logged: unknown;
  readonly now: unknown;
}

/** Compares two values of plain data, depth first. */
export function firstMismatch(
  logged: unknown,
  now: unknown,
  path: Path = [],
): Mismatch | undefined {
  if (!isBranch(logged) || !isBranch(now) || Array.isArray(logged) !== Array.isArray(now)) {
    return logged === now ? undefined : { path, logged, now };
  }
  for (const key of new Set([...Object.keys(logged), ...Object.keys(now)])) {
    const step = Array.isArray(logged) ? Number(key) : key;
    const mismatch = firstMismatch(logged[key], now[key], [...path, step]);
    if (mismatch) return mismatch;
  }
  return undefined;
}
