import type { FileHandle } from 'node:fs/promises';
import { follows, hashOf, NO_HASH } from '../chain.ts';
import { isTorn } from '../flaws.ts';
import { LOG_LIMITS } from '../limits.ts';
import { nonBlankFrom, linesOf } from '../lines.ts';
import { isLogError } from '../log-error.ts';

/** How a log's file ends. */
export interface LogEnd {
  /** The hash of the last whole line. */
  readonly head: string;
  /** How many bytes stay when more is added. */
  readonly kept: number;
  /** Whether those end with a newline. */
  readonly terminated: boolean;
  /** The bytes after them, if the last line is torn. */
  readonly torn?: Uint8Array;
}

const FIRST_LOOK = 16 * 1024;
/** Room for a torn line, the last whole one, and the one that it follows. */
const LONGEST_LOOK = 3 * LOG_LIMITS.lineBytes;

/** `bytes` run from `offset` to the end of the file. */
function endIn(bytes: Uint8Array, offset: number): LogEnd | 'further back' | undefined {
  const lines = linesOf(bytes);
  const before = (index: number): number => nonBlankFrom(lines, index - 1, -1);
  const final = before(lines.count);
  const torn = final >= 0 && isTorn(lines, final);
  const last = torn ? before(final) : final;
  const previous = before(last);
  // Unless the bytes start the file, the first line may be only the end of one.
  if (offset > 0 && previous < 1) return 'further back';

  if (last < 0) return undefined;
  const line = lines.at(last);
  if (!follows(line, previous < 0 ? NO_HASH : hashOf(lines.at(previous)))) return undefined;
  const kept = torn ? lines.start(final) : bytes.length;
  return {
    head: hashOf(line),
    kept: offset + kept,
    terminated: torn || lines.start(lines.count - 1) === kept,
    ...(torn && { torn: bytes.subarray(kept) }),
  };
}

/** Reads no more of a file than its last lines. Gives nothing if they are not those of a log. */
export async function endOf(file: FileHandle, size: number): Promise<LogEnd | undefined> {
  for (let look = FIRST_LOOK; look < LONGEST_LOOK * 4; look *= 4) {
    const offset = Math.max(0, size - look);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(size - offset), {
      position: offset,
    });
    try {
      const end = endIn(buffer.subarray(0, bytesRead), offset);
      if (end !== 'further back') return end;
    } catch (error) {
      // A limit was passed, at a line whose number cannot be told from here.
      if (isLogError(error)) return undefined;
      throw error;
    }
  }
  return undefined;
}
