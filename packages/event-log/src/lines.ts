import { isOverlong, LOG_LIMITS, OVER_LIMIT } from './limits.ts';
import { LogError } from './log-error.ts';

/** The lines of a file, without the white space around each. The last has no newline. */
export interface Lines {
  readonly count: number;
  at(index: number): string;
  /** The offset at which a line begins. */
  start(index: number): number;
}

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const WAY_OUT = 'Check that this is the file you meant, or restore it from a copy.';

/** Where each line starts, and where one more would. Throws past a limit, before any decoding. */
function startsOf(source: string | Uint8Array): number[] {
  const isText = typeof source === 'string';
  const starts = [0];
  for (let start = 0; start <= source.length; starts.push(start)) {
    if (starts.length > LOG_LIMITS.lines && start < source.length) {
      throw new LogError(`This file is ${OVER_LIMIT.lines}. ${WAY_OUT}`, starts.length);
    }
    const newline = isText ? source.indexOf('\n', start) : source.indexOf(NEWLINE, start);
    const end = newline < 0 ? source.length : newline;
    if (
      end - start > LOG_LIMITS.lineBytes / 3 &&
      (isText ? isOverlong(source.slice(start, end)) : end - start > LOG_LIMITS.lineBytes)
    ) {
      throw new LogError(`This line is ${OVER_LIMIT.lineBytes}. ${WAY_OUT}`, starts.length);
    }
    start = end + 1;
  }
  return starts;
}

/** Bytes are decoded a line at a time, so that a long log stays off the heap. */
export function linesOf(source: string | Uint8Array): Lines {
  const starts = startsOf(source);
  const decoder = new TextDecoder();
  const start = (index: number): number => starts[index] ?? source.length + 1;
  const at = (index: number): string => {
    const from = start(index);
    const to = start(index + 1) - 1;
    if (typeof source === 'string') return source.slice(from, to).trim();
    const isBare = to <= from || (to === from + 1 && source[from] === RETURN);
    return isBare ? '' : decoder.decode(source.subarray(from, to)).trim();
  };
  return { count: starts.length - 1, at, start };
}

/** The first line from `index` on, or back, that is not blank. Past either end if there is none. */
export function nonBlankFrom(lines: Lines, index: number, step: 1 | -1 = 1): number {
  let at = index;
  while (at >= 0 && at < lines.count && lines.at(at) === '') at += step;
  return at;
}
