import type { Stats } from 'node:fs';
import { isLogError, LogError } from '../log-error.ts';

/** The system's code for an error, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

/** For `catch`: gives nothing for these codes, and throws the rest on. */
export const ignoring =
  (...codes: readonly string[]) =>
  (error: unknown): undefined => {
    if (!codes.includes(codeOf(error) ?? '')) throw error;
    return undefined;
  };

const A_FOLDER = 'it is a folder. Give the path of a file.';
const NOT_A_FILE = 'it is a device, a pipe or a socket. Give the path of an ordinary file.';
const NOT_ALLOWED =
  'permission is denied. Check the permissions of the file and its folder, close any program that holds it, or use another place.';
const NOT_A_FOLDER = 'a part of its path is a file, not a folder. Check the path.';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: 'another program is holding it. Close it there, and try again.',
  EROFS: 'its file system is read-only. Use a place that can be written to.',
  ENOSPC: 'the disk is full. Free some space, and try again.',
  EDQUOT: 'your disk quota is used up. Free some space, and try again.',
  EFBIG:
    'it would be larger than this system lets a file be. Raise that limit, or use another disk.',
  EISDIR: A_FOLDER,
  ENXIO: NOT_A_FILE,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENOENT: 'there is no such place. Check the path.',
  ELOOP: 'its symbolic links go round in a circle. Mend the links.',
  ENAMETOOLONG: 'its name is too long. Choose a shorter one.',
};

type Doing = 'read' | 'write';

export const cannot = (doing: Doing, path: string, cause: string): LogError =>
  new LogError(`Cannot ${doing} ${path}: ${cause}`);

/** For `catch`: throws a system error on as a `LogError`, with its cause and the way out. */
export function explaining(doing: Doing, path: string): (error: unknown) => never {
  return (error) => {
    if (isLogError(error)) throw error;
    const cause =
      CAUSES[codeOf(error) ?? ''] ?? `${(error as Error).message}. Check the path and the disk.`;
    throw Object.assign(cannot(doing, path, cause), { cause: error });
  };
}

export function insistOnFile(doing: Doing, path: string, stats: Stats): void {
  if (!stats.isFile()) throw cannot(doing, path, stats.isDirectory() ? A_FOLDER : NOT_A_FILE);
}
