import { builtInCaptains } from 'enfilade/captains';
import type { PlayedTrial } from '../auto/match.ts';
import type { AutoOddsOptions, AutoPlan } from '../auto/question.ts';
import { AutoRun, type AutoProgress } from '../auto/auto-run.ts';
import type { Sample } from '../counting/sample.ts';
import type { OddsOptions, OddsOrder, StartingPoint } from '../question.ts';
import type { AutoOdds, Odds } from '../result.ts';
import { ScriptedRun, type Progress } from '../scripted-run.ts';
import { batches, claim, repeatForSlice, type Batch } from './batches.ts';
import type { KitSource } from './kits.ts';
import { runOnThreads } from './threads.ts';

/** How far a run has come, and how many threads have had a part in it. */
export interface WorkerProgress extends Progress {
  readonly threads: number;
}

/** How to spread a sample over threads. None of it changes the result. */
export interface WorkerOptions<Name extends string = never> extends OddsOptions<Name> {
  /** The most threads to use, the calling one included. By default, one for each core. */
  readonly workers?: number | undefined;
  /** Where workers find homebrew and measures. If they need some and have no kit, none starts. */
  readonly kit?: KitSource | undefined;
  /** Stops the run, which then gives its partial result. With none yet, it rejects. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: WorkerProgress) => void) | undefined;
}

/** How to spread battles over threads. None of it changes the result. */
export interface AutoWorkerOptions
  extends AutoOddsOptions, Pick<WorkerOptions, 'workers' | 'kit' | 'signal'> {
  readonly onProgress?:
    ((progress: AutoProgress & { readonly threads: number }) => void) | undefined;
}

/** A thread takes about this long to load and grow as quick as the first, so each must have more to do. */
const START_MS = 2000;
/** Before this the code has not been optimised, so its speed is no guide. */
const WARM_MS = 800;
/** Captains' trials go to threads only after this long, since a shorter run would gain nothing. */
const AUTO_START_MS = 300;

/** `odds` on every core. Worker threads start only for a sample that is long enough to repay them. */
export async function oddsOnWorkers<Name extends string = never>(
  battle: StartingPoint,
  orders: readonly OddsOrder[],
  options: WorkerOptions<Name> = {},
): Promise<Odds<Name>> {
  const run = new ScriptedRun({ battle, orders }, options);
  const add = (batch: Batch, sample?: Sample): void => run.add(sample ?? run.sample(batch));

  function* slices(claimed: BigInt64Array): Generator<number, undefined> {
    while (!run.toSample) {
      repeatForSlice(() => run.survey());
      yield 0;
    }
    const began = performance.now();
    for (const [from, to] of batches(claimed, run.trials)) {
      const start = performance.now();
      add([from, to]);
      const now = performance.now();
      const msLeft = ((now - start) / (to - from)) * (run.trials - to);
      yield now - began > WARM_MS ? Math.floor(msLeft / START_MS) : 0;
    }
  }
  return runOnThreads(run, { needs: { measures: run.measures }, slices, add }, options);
}

/** `autoOdds` on every core. Homebrew rules and captains need a `kit`, or it stays on one. */
export async function autoOddsOnWorkers(
  battle: AutoPlan['battle'],
  options: AutoWorkerOptions = {},
): Promise<AutoOdds> {
  const run = new AutoRun(battle, options);
  const captains = run.matches
    .flatMap((match) => Object.entries(match.captains))
    .map(([side, each]) => ({ side, id: each.id, homebrew: !builtInCaptains.includes(each) }));

  const forbid = run.matches.map((match) => match.forbid);

  function add([from, to]: Batch, played?: readonly PlayedTrial[]): void {
    for (let trial = from; trial < to; trial++) run.add(trial, played?.[trial - from]);
  }

  function* slices(claimed: BigInt64Array): Generator<number | undefined, undefined> {
    for (const began = performance.now(); ;) {
      if (!repeatForSlice(() => run.move(() => claim(claimed)))) yield undefined;
      else yield performance.now() - began > AUTO_START_MS ? Infinity : 0;
    }
  }
  return runOnThreads(run, { needs: { captains, forbid }, slices, add }, options);
}
