/** Starts some work once all that was queued before it has ended, well or badly. */
type Queue = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** A queue whose work runs one piece at a time. */
export function newQueue(): Queue {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = latest.then(work);
    latest = result.catch(() => undefined);
    return result;
  };
}
