import type { Stop } from 'enfilade/captains';
import type { Failure } from 'enfilade/engine';

/** A trial that captains played, which `replayTrial` plays again. */
export interface TrialName {
  /** From 1. */
  readonly number: number;
  /** The seed of its dice and its captains. */
  readonly seed: string;
}

/** An order stands in the way of any odds: it is miswritten, always refused, or meets a fault. */
export class OddsError extends Error {
  override readonly name = 'OddsError';

  constructor(
    /** Its place in its list, from 1. */
    readonly order: number,
    /** Whether that is the list of `vs`. */
    readonly vs: boolean,
    readonly failure: Exclude<Failure, { status: 'moot' }>,
    /** The trial, if it met a fault in one that captains played. */
    readonly trial?: TrialName,
  ) {
    const cause = failure.status === 'fault' ? failure.cause : undefined;
    super(`Order ${order}${vs ? ' of "vs"' : ''}: ${failure.message}`, { cause });
  }
}

/** Whether something thrown is an `OddsError`, from whichever copy of the package. */
export function isOddsError(error: unknown): error is OddsError {
  return (error as Partial<Error> | undefined)?.name === 'OddsError';
}

/** Captains could not finish a trial: one of them or a rule failed, or the referee is waited for. */
export class UnfinishedError extends Error {
  override readonly name = 'UnfinishedError';

  constructor(
    readonly stop: Extract<Stop, { status: 'failed' | 'fault' | 'waiting' }>,
    readonly trial?: TrialName,
  ) {
    const why =
      stop.status === 'waiting'
        ? 'The battle waits for something that no captain can give.'
        : (stop.status === 'failed' ? stop.error : stop).message;
    super(`${trial ? `Trial ${trial.number}` : 'A trial'} could not be finished. ${why}`);
  }
}
