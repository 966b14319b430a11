import { readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { explaining, ignoring } from './trouble.ts';

/** As many as Linux follows in one path. */
const MOST_LINKS = 40;

async function follow(path: string, links: { left: number }): Promise<string> {
  const real = await realpath(path).catch(ignoring('ENOENT'));
  if (real !== undefined) return real;
  if (dirname(path) === path) return realpath(path);
  const folder = await follow(dirname(path), links);
  const named = join(folder, basename(path));
  const target = await readlink(named).catch(ignoring('EINVAL', 'ENOENT'));
  if (target === undefined) return named;
  if (links.left-- === 0) throw Object.assign(new Error('Too many links'), { code: 'ELOOP' });
  return follow(isAbsolute(target) ? target : folder + sep + target, links);
}

/**
 * The real path at which a write would land, through links and folders that lead to nothing yet.
 * It makes nothing. Throws a `LogError` if no file can have this path.
 */
export function destinationOf(path: string): Promise<string> {
  return follow(path, { left: MOST_LINKS }).catch(explaining('write', path));
}
