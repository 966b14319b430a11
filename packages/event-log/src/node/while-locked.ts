import { open } from 'node:fs/promises';
import { lock, LOCK_TIMEOUT } from './lock.ts';

/** Does work while it holds the lock that appends to a log take. The work must not append to it. */
export async function whileLocked<Result>(
  path: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const file = await open(path, 'r+');
  try {
    await lock(file, path, LOCK_TIMEOUT);
    return await work();
  } finally {
    await file.close();
  }
}
