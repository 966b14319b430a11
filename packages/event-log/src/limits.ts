import { LogError } from './log-error.ts';

/** What a log may hold. Each is far above real use, and keeps a reader within a small heap. */
export const LOG_LIMITS = {
  fileBytes: 2 ** 30,
  /** Blank lines count. */
  lines: 5_000_000,
  lineBytes: 64 * 2 ** 20,
  /** How deep lists and objects may lie within one another. */
  nesting: 1000,
  /** The lists, objects and commas of one line. */
  itemsInLine: 4_000_000,
} as const;

const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** Each limit, as the end of a sentence that starts "This line is" or "The log is". */
export const OVER_LIMIT = {
  fileBytes: `larger than ${LOG_LIMITS.fileBytes / 2 ** 30} GiB, the limit for a log`,
  lines: `longer than ${grouped(LOG_LIMITS.lines)} lines, the limit for a log`,
  lineBytes: `longer than ${LOG_LIMITS.lineBytes / 2 ** 20} MiB, the limit for a line of a log`,
  nesting: `nested more than ${grouped(LOG_LIMITS.nesting)} deep, the limit for a line of a log`,
  itemsInLine: `made of more than ${grouped(LOG_LIMITS.itemsInLine)} items, the limit for a line of a log`,
} as const;

/** Whether the text takes more bytes in UTF-8 than a line may. */
export function isOverlong(line: string): boolean {
  const { lineBytes } = LOG_LIMITS;
  if (line.length * 3 <= lineBytes) return false;
  return line.length > lineBytes || new TextEncoder().encode(line).length > lineBytes;
}

/** Whether the line has so few brackets, in strings or out, that it cannot nest too deep. */
function hasFewBrackets(line: string): boolean {
  let left: number = LOG_LIMITS.nesting;
  for (const bracket of ['{', '[']) {
    for (let at = line.indexOf(bracket); at >= 0; at = line.indexOf(bracket, at + 1)) {
      if (--left < 0) return false;
    }
  }
  return true;
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  ...'"\\,[]{}',
].map((mark) => mark.charCodeAt(0));

/** The limit that parsing this line would pass, if any. An ordinary line is not scanned. */
export function excessOf(line: string): string | undefined {
  if (line.length <= 2 * LOG_LIMITS.nesting) return undefined;
  if (line.length <= LOG_LIMITS.itemsInLine && hasFewBrackets(line)) return undefined;
  let [depth, items, inString] = [0, 0, false];
  for (let at = 0; at < line.length; at++) {
    const mark = line.charCodeAt(at);
    if (mark === QUOTE) inString = !inString;
    else if (inString) at += mark === BACKSLASH ? 1 : 0;
    else if (mark === CLOSE_LIST || mark === CLOSE_OBJECT) depth--;
    else if (mark === COMMA || mark === OPEN_LIST || mark === OPEN_OBJECT) {
      if (mark !== COMMA && ++depth > LOG_LIMITS.nesting) return OVER_LIMIT.nesting;
      if (++items > LOG_LIMITS.itemsInLine) return OVER_LIMIT.itemsInLine;
    }
  }
  return undefined;
}

/** Throws if a reader would refuse this as line n. What it refuses is never written. */
export function insistOnLimits(line: string, n: number): void {
  if (n >= LOG_LIMITS.lines) {
    throw new LogError(`The log would be ${OVER_LIMIT.lines}. Go on in a new battle.`);
  }
  const excess = isOverlong(line) ? OVER_LIMIT.lineBytes : excessOf(line);
  if (!excess) return;
  if (!n) throw new LogError(`The header would be ${excess}. Start with a smaller setup.`);
  throw new LogError(`Command ${n} would be ${excess}. Split the order into smaller ones.`);
}
