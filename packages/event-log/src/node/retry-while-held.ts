import { setTimeout as pause } from 'node:timers/promises';
import { codeOf } from './trouble.ts';

const HELD = ['EPERM', 'EACCES', 'EBUSY'];
/** In milliseconds, about five seconds in all. */
const PAUSES = [10, 20, 40, 80, 160, 320, 640, 1280, 2560];

/** Windows refuses to move or remove a file that a virus scanner or an editor holds for a moment. */
export async function retryWhileHeld(work: () => Promise<void>): Promise<void> {
  for (const wait of process.platform === 'win32' ? PAUSES : []) {
    try {
      return await work();
    } catch (error) {
      if (!HELD.includes(codeOf(error) ?? '')) throw error;
    }
    await pause(wait);
  }
  return work();
}
