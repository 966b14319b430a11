/** What some work gives, or nothing if it throws. It is for work whose failure needs no word. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
