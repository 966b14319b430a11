import type { FileHandle } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { cannot } from './trouble.ts';

/** Windows bars readers from what is locked, so there the lock is on a byte that no log reaches. */
const [OFFSET, LENGTH] = process.platform === 'win32' ? [2 ** 40, 1] : [0, 0];
const RETRY_MS = 5;
export const LOCK_TIMEOUT = 30_000;

/**
 * Locks an open file until it is closed. The lock is the system's own, and on the file, not its
 * name: it ends at once with a killed writer, and is never taken from a slow one.
 */
export async function lock(file: FileHandle, path: string, timeout: number): Promise<void> {
  // Loaded late, so that all but appending works on a platform for which it is not built.
  const { tryLock } = await import('fs-native-extensions').catch(() => {
    throw cannot(
      'write',
      path,
      'files cannot be locked on this platform. Add to logs on macOS, Windows, or 64-bit Linux with glibc.',
    );
  });
  const deadline = performance.now() + timeout;
  while (!tryLock(file.fd, OFFSET, LENGTH)) {
    if (performance.now() >= deadline) {
      const held = cannot(
        'write',
        path,
        `another writer has held it for ${timeout / 1000} s. Let that one finish, or stop it, and try again.`,
      );
      throw Object.assign(held, { code: 'EBUSY' });
    }
    await pause(RETRY_MS);
  }
}
