/** The lines of a file, without the white space around each. */
export interface Lines {
  readonly count: number;
  at(index: number): string;
}

const NEWLINE = 0x0a;

/** Bytes are decoded a line at a time, so that a long log stays off the heap. */
export function linesOf(source: string | Uint8Array): Lines {
  if (typeof source === 'string') {
    const lines = source.split('\n');
    return { count: lines.length, at: (index) => (lines[index] ?? '').trim() };
  }
  const starts = [0];
  for (let at = source.indexOf(NEWLINE); at >= 0; at = source.indexOf(NEWLINE, at + 1)) {
    starts.push(at + 1);
  }
  const decoder = new TextDecoder();
  return {
    count: starts.length,
    at: (index) => decoder.decode(source.subarray(starts[index], starts[index + 1])).trim(),
  };
}
