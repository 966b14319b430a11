import { statSync, type Stats } from 'node:fs';
import { messageOf } from 'enfilade/event-log';
import { READING_LIMITS } from 'enfilade/scenario';
import { complaintAt, type Complaint } from '../complaint.ts';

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
