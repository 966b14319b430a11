import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A battle's log, a torn line of it, its seats or times, or a draft that a killed writer left. */
const OURS = /^([\da-f]{16}\.(jsonl(\.torn-\d+)?|(seats|times)\.json)|\.enfilade-[\da-f-]+\.tmp)$/;

/** The file has gone, or its mode is another user's to set, or its disk has no modes. */
const BEYOND_US = ['ENOENT', 'EPERM', 'EROFS', 'ENOTSUP', 'ENOSYS'];

function closeToOthers(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch (error) {
    if (!BEYOND_US.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/**
 * Logs hold seeds and sealed orders. A folder that exists already may have other uses, so there
 * only the battles' own files are closed to other users.
 */
export function makePrivate(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Nobody else can reach into a private folder, so its many files need not be looked at.
  if (!(statSync(folder).mode & 0o077)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile() && OURS.test(entry.name)) closeToOthers(join(folder, entry.name));
  }
}
