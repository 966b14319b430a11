/** Makes something ready, and gives the work to be timed. */
export type Trial<Result = unknown> = () => () => Result | Promise<Result>;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

interface Rounds<Name, Result> {
  readonly rounds: number;
  /** Rounds that come first, and are not counted. */
  readonly warmUp?: number;
  readonly check?: (name: Name, result: Result) => void;
}

/**
 * Each trial's median time in microseconds. Rounds are interleaved, and each starts one trial
 * further on, so that neither the machine's drift nor another's garbage favours any of them.
 */
export async function race<Name extends string, Result>(
  trials: Readonly<Record<Name, Trial<Result>>>,
  { rounds, warmUp = 3, check }: Rounds<Name, Result>,
): Promise<Record<Name, number>> {
  const entries = (Object.keys(trials) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    const turn = round % entries.length;
    for (const { name, times } of [...entries.slice(turn), ...entries.slice(0, turn)]) {
      const work = trials[name]();
      const start = performance.now();
      const result = await work();
      if (round >= warmUp) times.push((performance.now() - start) * 1000);
      check?.(name, result);
    }
  }
  const medians = entries.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
