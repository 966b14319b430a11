import type { Call, Causes, Output } from './output.ts';
import { Link } from './link.ts';

/** A step, whatever its input and result. */
export interface AnyStep {
  readonly kind: 'step';
  readonly id: string;
  readonly about: string;
}

/** A named piece of procedure. Run it with `yield*`; modules may `replace` it. */
export interface Step<Input, Result> extends AnyStep {
  (input: Input, causes?: Causes): Call<Result>;
}

/** What `yield*` makes of a call. A generator would do, but takes three times as long. */
class Calling<Result> {
  constructor(private call: Call<Result> | undefined) {}

  next(result?: unknown): IteratorResult<Call<Result>, Result> {
    const { call } = this;
    this.call = undefined;
    // The engine resumes a call with the step's result, not with an event's number.
    return call ? { value: call, done: false } : { value: result as Result, done: true };
  }
}

export class StepCall<Result> implements Call<Result> {
  readonly kind = 'call';

  constructor(
    readonly step: string,
    readonly link: Link | undefined,
    readonly input: unknown,
    readonly causes: Causes | undefined,
    readonly skip: number,
  ) {}

  [Symbol.iterator](): Iterator<Output, Result, number> {
    return new Calling(this);
  }
}

/** Defines a step. Some module must `provide` it. */
export function defineStep<Input, Result = void>(id: string, about = ''): Step<Input, Result> {
  const link = new Link();
  const call = (input: Input, causes?: Causes): Call<Result> =>
    new StepCall(id, link, input, causes, 0);
  return Object.assign(call, { kind: 'step' as const, id, about });
}
