const OPENING = ',"hash":"';
const DIGITS = 16;
const SEAL_LENGTH = OPENING.length + DIGITS + '"}'.length;

// Looked up once: in a test runner's sandbox, a global costs far more than the arithmetic.
const { imul } = Math;

const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');

/**
 * A 64-bit checksum of the previous hash and the first `length` code units of a line.
 * It is there to catch accidents, and a cryptographic hash would double the cost of a replay.
 */
function checksum(previous: string, text: string, length: number): string {
  let high = parseInt(previous.slice(0, 8), 16) ^ 0x243f6a88;
  let low = parseInt(previous.slice(8), 16) ^ 0x13198a2e;
  for (let at = 0; at < length; at += 2) {
    const pair = text.charCodeAt(at) | (at + 1 < length ? text.charCodeAt(at + 1) << 16 : 0);
    high = imul(high ^ pair, 0x9e3779b1);
    high ^= high >>> 15;
    low = imul(low ^ pair, 0x85ebca77);
    low ^= low >>> 13;
  }
  return hex(high ^ length) + hex(low + high);
}

/** What the header's hash is chained to. */
export const NO_HASH = '0'.repeat(DIGITS);

/** One line of a log: the record as JSON, with its hash as the last field. */
export function seal(record: object, previous: string): string {
  const json = JSON.stringify(record);
  return `${json.slice(0, -1)}${OPENING}${checksum(previous, json, json.length - 1)}"}`;
}

/** Whether the line was written to its end. */
export function isSealed(line: string): boolean {
  return line.endsWith('"}') && line.startsWith(OPENING, line.length - SEAL_LENGTH);
}

export function hashOf(line: string): string {
  return line.slice(-DIGITS - 2, -2);
}

/** Whether the line is as it was written, and came next after the line with that hash. */
export function follows(line: string, previous: string): boolean {
  return isSealed(line) && hashOf(line) === checksum(previous, line, line.length - SEAL_LENGTH);
}
