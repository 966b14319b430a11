import { mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where compiled code is kept between calls. There is none unless only this user can reach it. */
export function cacheFolder(): string | undefined {
  try {
    const { XDG_CACHE_HOME: chosen = '' } = process.env;
    const folder = join(isAbsolute(chosen) ? chosen : join(homedir(), '.cache'), 'enfilade');
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(folder);
    // Windows has no such owners or modes, and a home folder there is private.
    return !process.getuid || (uid === process.getuid() && !(mode & 0o077)) ? folder : undefined;
  } catch {
    return undefined;
  }
}
