/** A seat's own time, in a battle that has a deadline. Times are in milliseconds. */
export interface TimeLeft {
  readonly deadline: number;
  readonly left: number;
  /** It is not while the seat cannot act, nor while deadlines are paused. */
  readonly running: boolean;
}

/** Gives a time that the host has just told, as it stands at each call. */
export function countingDown(told: TimeLeft): () => TimeLeft {
  const toldAt = performance.now();
  return () => {
    const elapsed = told.running ? Math.round(performance.now() - toldAt) : 0;
    return { ...told, left: Math.max(0, told.left - elapsed) };
  };
}
