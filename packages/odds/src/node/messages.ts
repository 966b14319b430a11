import type { Captain } from 'enfilade/captains';
import type { AnyRule } from 'enfilade/engine';
import type { Played } from '../auto/match.ts';
import type { Sample } from '../counting/sample.ts';
import type { Measures } from '../measures.ts';
import type { OddsOrder } from '../question.ts';
import type { Batch } from './batches.ts';

/** The code that a worker needs besides the built-in modules. */
export interface Kit {
  /** Homebrew. One with the id of a built-in module stands in for it. */
  readonly rules?: readonly AnyRule[];
  readonly measures?: Measures;
  /** Captains other than `tactician` and `random`. */
  readonly captains?: readonly Captain[];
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

/** All that a worker is told of battles for captains. */
export interface AutoTask extends Omit<WorkerTask, 'measures'> {
  /** By side, the id of its captain, and whether that is to be found in the kit. */
  readonly captains: readonly { side: string; id: string; homebrew: boolean }[];
}

/** One trial of a worker's. If it failed, it is handed back unplayed. */
export interface AutoMessage {
  readonly thread: number;
  readonly trial: number;
  readonly played: Played | undefined;
}
