import type { Call, Causes, Script } from './output.ts';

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

export class StepCall<Result> implements Call<Result> {
  readonly kind = 'call';

  constructor(
    readonly step: string,
    readonly input: unknown,
    readonly causes: Causes | undefined,
    readonly skip: number,
  ) {}

  *[Symbol.iterator](): Script<Result> {
    // The engine resumes a call with the step's result, not with an event's number.
    return (yield this) as Result;
  }
}

/** Defines a step. Some module must `provide` it. */
export function defineStep<Input, Result = void>(id: string, about = ''): Step<Input, Result> {
  const call = (input: Input, causes?: Causes): Call<Result> => new StepCall(id, input, causes, 0);
  return Object.assign(call, { kind: 'step' as const, id, about });
}
