/** Trials from the first up to the second. */
export type Batch = readonly [from: number, to: number];

/** Short enough to answer Ctrl-C at once, and long enough that merging costs next to nothing. */
const BATCH_MS = 40;

/** How many trials the threads have taken between them. */
export const newClaims = (): BigInt64Array => new BigInt64Array(new SharedArrayBuffer(8));

/** Takes the next trials, and gives the number of the first. */
export const claim = (claimed: BigInt64Array, trials = 1): number =>
  Number(Atomics.add(claimed, 0, BigInt(trials)));

/** Claims trials that no other thread has, as many at a time as this one plays in `BATCH_MS`. */
export function* batches(claimed: BigInt64Array, trials: number): Generator<Batch, void, void> {
  for (let size = 1; ;) {
    const from = claim(claimed, size);
    if (from >= trials) return;
    const began = performance.now();
    yield [from, Math.min(trials, from + size)];
    size = Math.ceil(size * Math.min(2, BATCH_MS / (performance.now() - began)));
  }
}

/** Repeats a step for `BATCH_MS`, or until it gives false. Gives whether there is more to do. */
export function repeatForSlice(step: () => boolean): boolean {
  for (const until = performance.now() + BATCH_MS; performance.now() < until;) {
    if (!step()) return false;
  }
  return true;
}
