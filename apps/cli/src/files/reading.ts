import { createReadStream, statSync, type Stats } from 'node:fs';
import type { Readable } from 'node:stream';
import { messageOf } from 'enfilade/event-log';
import { READING_LIMITS, type FileContent } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { complaintAt, type Complaint } from '../complaint.ts';

const STDIN = '-';
const LOG_OPENING = '{"enfilade":';
const MEGABYTE = 1_000_000;

export const NO_SUCH_FILE = 'There is no such file. Check the path.';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  ENOTDIR: NO_SUCH_FILE,
  EISDIR: 'This is a folder. Give the path of a file.',
  EACCES: 'This file cannot be read: permission is denied. Check its permissions.',
};

export function unreadable(file: string, error: unknown): Complaint {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
  return complaintAt({ file }, cause ?? `This file cannot be read: ${messageOf(error)}.`);
}

export function insistOnSize(file: string, size: number): void {
  if (size <= READING_LIMITS.bytes) return;
  const limit = `${READING_LIMITS.bytes / MEGABYTE} MB`;
  throw complaintAt({ file }, `This is larger than the limit of ${limit}. Split it.`);
}

/** Throws unless this is an ordinary file. A device or a pipe might never end. */
export function insistOnFile(file: string): Stats {
  let stats: Stats;
  try {
    stats = statSync(file);
  } catch (error) {
    throw unreadable(file, error);
  }
  if (stats.isFile()) return stats;
  if (stats.isDirectory()) throw unreadable(file, { code: 'EISDIR' });
  throw complaintAt({ file }, 'This is a device or a pipe. Give the path of an ordinary file.');
}

async function* chunksOf(file: string, stream: Readable): AsyncGenerator<Buffer> {
  try {
    for await (const chunk of stream) yield Buffer.from(chunk);
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** A scenario or a list of orders that the user named: a file, a pipe, or `-` for standard input. */
export async function readInput(cli: Cli, path: string): Promise<FileContent> {
  const file = path === STDIN ? 'standard input' : path;
  if (path !== STDIN) cli.inputs.push(path);
  const stream = path === STDIN ? cli.surroundings.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(file, stream)) {
    if (size === 0 && chunk.subarray(0, LOG_OPENING.length + 8).includes(LOG_OPENING)) {
      throw complaintAt(
        { file },
        'This is a saved log, where a scenario or orders are due. "enfilade replay" tells a log, "enfilade continue LOG ORDERS" adds to it, and "enfilade odds ORDERS --from LOG" looks ahead from it.',
      );
    }
    insistOnSize(file, (size += chunk.length));
    chunks.push(chunk);
  }
  const source = Buffer.concat(chunks);
  if (path === STDIN || !statSync(path).isFile()) cli.piped.push(source);
  return { file, source };
}
