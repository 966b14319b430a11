import type { Data } from 'enfilade/event-log';
import type { Link } from './link.ts';

/** The numbers of the events that something follows from. */
export type Causes = number | readonly number[];

/** An event on its way to the log. */
export interface Emission<Payload = Data> {
  readonly kind: 'emission';
  readonly type: string;
  readonly data: Payload;
  readonly causes: Causes | undefined;
  readonly secretTo?: string | undefined;
}

/** A step that is about to run. `yield*` it for its result. */
export interface Call<Result = unknown> {
  readonly kind: 'call';
  readonly step: string;
  /** @internal */
  readonly link?: Link | undefined;
  readonly input: unknown;
  readonly causes: Causes | undefined;
  /** How many of the step's replacers to pass over. */
  readonly skip: number;
  [Symbol.iterator](): Iterator<Output, Result, number>;
}

/** A phase that is about to run. */
export interface PhaseCall {
  readonly kind: 'phase-call';
  readonly phase: string;
  /** @internal */
  readonly link?: Link | undefined;
  readonly input: unknown;
  readonly causes: Causes | undefined;
}

/**
 * A generator that the engine pulls one output at a time. When it resumes, all that follows from
 * that output has happened, and `yield` gives the number of the event that was logged.
 */
export type Script<Result = void> = Generator<Output, Result, number>;

/** What a rule can give the engine to resolve. */
export type Output =
  Emission<object> | Call | PhaseCall | AnyScript | readonly Output[] | undefined | void;

// An alias could not refer to itself through `Generator`.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
interface AnyScript extends Generator<Output, unknown, number> {}
