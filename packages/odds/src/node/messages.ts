import type { Forbid } from '../auto/question.ts';
import type { OddsOrder } from '../question.ts';
import type { Batch } from './batches.ts';

/** The code that trials need besides rules, by name. Each worker finds it in its kit. */
export interface CodeNames {
  readonly measures?: readonly string[];
  /** Present if captains play each trial to its end. */
  readonly captains?: readonly { side: string; id: string; homebrew: boolean }[];
  /** What they are forbidden, under each plan. */
  readonly forbid?: readonly Forbid[];
}

/** All that a worker is told. */
export interface WorkerTask extends CodeNames {
  readonly plans: readonly { log: string; orders: readonly OddsOrder[]; vs: boolean }[];
  readonly seed: string;
  readonly trials: number;
  readonly claimed: BigInt64Array;
}

/** A worker's report on one batch. */
export interface WorkerMessage<Results> {
  readonly thread: number;
  readonly batch: Batch;
  /** Absent if a trial threw. An error cannot be sent whole, so the caller plays the batch again. */
  readonly results?: Results;
}
