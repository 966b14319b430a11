import { firstMismatch, showProblem } from 'enfilade/engine';

/** A test's expectation was not met. Any test runner reports it, since it is only an error. */
export class ExpectationError extends Error {
  override readonly name = 'ExpectationError';
}

const show = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

/** Throws unless the two are the same data: the same items, in the same order, and no more. */
export function expectSame(what: string, expected: unknown, actual: unknown): void {
  const mismatch = firstMismatch(expected, actual);
  if (!mismatch) return;
  const message = `expected ${show(mismatch.logged)}, but got ${show(mismatch.now)}`;
  const whole = Array.isArray(actual) ? actual.map((item) => `\n  ${show(item)}`).join('') : '';
  throw new ExpectationError(
    `${what}\n${showProblem({ path: mismatch.path, message })}${whole && `\nIn full:${whole}`}`,
  );
}
