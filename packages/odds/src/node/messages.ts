import type { AnyRule } from 'enfilade/engine';
import type { Sample } from '../counting/sample.ts';
import type { Measures } from '../measures.ts';
import type { OddsOrder } from '../question.ts';
import type { Batch } from './batches.ts';

/** The code that a worker needs besides the built-in modules. */
export interface Kit {
  /** Homebrew. One with the id of a built-in module stands in for it. */
  readonly rules?: readonly AnyRule[];
  readonly measures?: Measures;
}

/** Code cannot be sent to a thread, so each imports it. */
export interface KitSource {
  /** The URL of a module whose default export gives a `Kit`, or a promise of one. */
  readonly module: URL | string;
  /** Plain data to call that export with. */
  readonly argument?: unknown;
}

/** All that a worker is told. */
export interface WorkerTask {
  readonly plans: readonly { log: string; orders: readonly OddsOrder[]; vs: boolean }[];
  readonly kit: (KitSource & { readonly module: string }) | undefined;
  readonly measures: readonly string[];
  readonly seed: string;
  readonly trials: number;
  readonly claimed: BigInt64Array;
}

/** A worker's trials. Those that it failed on it hands back, since an error cannot travel whole. */
export type WorkerMessage = { readonly thread: number } & (
  { readonly sample: Sample } | { readonly failed: Batch }
);
