import { tame } from './text.ts';

const OPENING = ',"hash":"';
const DIGITS = 16;
export const SEAL_LENGTH = OPENING.length + DIGITS + '"}'.length;

// Looked up once: in a test runner's sandbox, a global costs far more than the arithmetic.
const { imul } = Math;

const BYTES_IN_HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hex = (word: number): string =>
  `${BYTES_IN_HEX[word >>> 24]}${BYTES_IN_HEX[(word >>> 16) & 255]}${BYTES_IN_HEX[(word >>> 8) & 255]}${BYTES_IN_HEX[word & 255]}`;

interface Scratch {
  readonly bytes: Uint8Array;
  readonly words: DataView;
}

function scratchFor(units: number): Scratch {
  const bytes = new Uint8Array(units * 3 + 4);
  return { bytes, words: new DataView(bytes.buffer) };
}

const USUAL_LINE = 16_384;
const usualScratch = scratchFor(USUAL_LINE);
const encoder = new TextEncoder();

interface Encoded {
  readonly words: DataView;
  readonly size: number;
}

/** A text's UTF-8, which is only good until the next is encoded. */
function encode(text: string): Encoded {
  const { bytes, words } = text.length > USUAL_LINE ? scratchFor(text.length) : usualScratch;
  return { words, size: encoder.encodeInto(text, bytes).written };
}

/**
 * A 64-bit checksum of the previous hash and some bytes, but for a tail of that length.
 * It is there to catch accidents, and a cryptographic hash would double the cost of a replay.
 */
function checksum(previous: string, { words, size }: Encoded, tail: number): string {
  const length = size - tail;
  words.setInt32(length, 0);
  let high = parseInt(previous.slice(0, 8), 16) ^ 0x243f6a88;
  let low = parseInt(previous.slice(8), 16) ^ 0x13198a2e;
  for (let at = 0; at < length; at += 4) {
    const word = words.getInt32(at, true);
    high = imul(high ^ word, 0x9e3779b1);
    high ^= high >>> 15;
    low = imul(low ^ word, 0x85ebca77);
    low ^= low >>> 13;
  }
  return hex(high ^ length) + hex(low + high);
}

/** What the header's hash is chained to. */
export const NO_HASH = '0'.repeat(DIGITS);

/** One line of a log: the record as JSON, with its hash as the last field. */
export function seal(record: object, previous: string): string {
  return sealJson(JSON.stringify(record), previous);
}

/** The line for a JSON object's text, chained to a hash. For tools that write logs of their own. */
export function sealJson(record: string, previous: string): string {
  return sealedLine(record, previous).line;
}

/** A line with its hash, since reading that back off a fresh line would copy all of it. */
export function sealedLine(record: string, previous: string): { line: string; hash: string } {
  let json = record;
  let encoded = encode(json);
  // JSON leaves some controls raw. Most lines are plain ASCII, and need not be searched for them.
  if (encoded.size > json.length || json.includes('\x7f')) {
    json = tame(json);
    encoded = encode(json);
  }
  const hash = checksum(previous, encoded, '}'.length);
  return { line: `${json.slice(0, -1)}${OPENING}${hash}"}`, hash };
}

/** Whether the line was written to its end. */
export function isSealed(line: string): boolean {
  return line.endsWith('"}') && line.startsWith(OPENING, line.length - SEAL_LENGTH);
}

/** The hash that a line ends with. */
export function hashOf(line: string): string {
  return line.slice(-DIGITS - 2, -2);
}

/** Whether the line is as it was written, and came next after the line with that hash. */
export function follows(line: string, previous: string): boolean {
  return isSealed(line) && hashOf(line) === checksum(previous, encode(line), SEAL_LENGTH);
}
