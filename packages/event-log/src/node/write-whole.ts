import { randomUUID } from 'node:crypto';
import { link, mkdir, open, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { LogError } from '../log-error.ts';
import { flush } from './flush.ts';
import { cannot, codeOf, explained, ignoring, insistOnFile } from './trouble.ts';

/** Spelt out, so that a host's compiler needs no types of Node's. */
interface Ownership {
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
}

/** A new name is not safe until its folder is. Some systems cannot be asked for that. */
async function syncFolder(path: string): Promise<void> {
  const unsupported = ignoring('EISDIR', 'EPERM', 'EACCES', 'EINVAL', 'ENOTSUP');
  const folder = await open(path, 'r').catch(unsupported);
  if (!folder) return;
  await flush(folder)
    .catch(unsupported)
    .finally(() => folder.close());
}

/** The real path of a folder, which is made if need be. */
async function realFolder(path: string): Promise<string> {
  const real = await realpath(path).catch(ignoring('ENOENT'));
  if (real !== undefined) return real;
  if (dirname(path) === path) return realpath(path);
  const parent = await realFolder(dirname(path));
  const folder = join(parent, basename(path));
  await mkdir(folder).catch(ignoring('EEXIST'));
  await syncFolder(parent);
  return realpath(folder);
}

/** Where a write to this path lands, through links, even those that lead to nothing yet. */
async function destination(path: string): Promise<string> {
  const folder = await realFolder(dirname(path));
  const named = join(folder, basename(path));
  const target = await readlink(named).catch(ignoring('EINVAL', 'ENOENT'));
  if (target === undefined) return named;
  return destination(isAbsolute(target) ? target : folder + sep + target);
}

async function writeDraft(
  path: string,
  content: string | Uint8Array,
  like?: Ownership,
): Promise<void> {
  // A log holds sealed orders, so its draft is never more open than it is.
  const draft = await open(path, 'wx', like && like.mode & 0o600);
  try {
    if (like) {
      const notOurs = ignoring('EPERM', 'EINVAL', 'ENOTSUP', 'ENOSYS');
      await draft
        .chown(like.uid, like.gid)
        .catch(() => draft.chown(-1, like.gid))
        .catch(notOurs);
      await draft.chmod(like.mode & 0o777).catch(notOurs);
    }
    await draft.writeFile(content);
    await flush(draft);
  } finally {
    await draft.close();
  }
}

/** Gives the draft a name that nothing has. Throws `EEXIST` if something does. */
async function claim(draft: string, path: string): Promise<void> {
  try {
    await link(draft, path);
  } catch (error) {
    // FAT, as on a memory stick, has no hard links.
    ignoring('EPERM', 'ENOTSUP', 'ENOSYS', 'EISDIR')(error);
    await (await open(path, 'wx')).close();
    await rename(draft, path);
  }
}

/**
 * Puts a whole file in place, or nothing. False if there is one and `replace` is not set.
 * It takes the mode and owner of `like`, or else of the file that it replaces.
 */
export async function place(
  path: string,
  content: string | Uint8Array,
  { replace = false, like }: { replace?: boolean; like?: Ownership } = {},
): Promise<boolean> {
  if (!path || path.endsWith('/') || path.endsWith(sep)) {
    throw cannot('write', `"${path}"`, 'it names no file. Give the path of a file.');
  }
  const old = await stat(path).catch(ignoring('ENOENT'));
  if (old) insistOnFile('write', path, old);
  if (old && !replace) return false;

  const target = await destination(path);
  const draft = join(dirname(target), `.enfilade-${randomUUID()}.tmp`);
  try {
    await writeDraft(draft, content, like ?? old);
    await (replace ? rename : claim)(draft, target);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(target));
  return true;
}

/**
 * Writes a file whole or not at all, with any folders that it needs, and resolves once it is on
 * disk. Throws a `LogError` if it cannot, or if the file exists and `force` is not set.
 */
export async function writeWhole(
  path: string,
  text: string,
  { force = false }: { readonly force?: boolean | undefined } = {},
): Promise<void> {
  const placed = await place(path, text, { replace: force }).catch((error: unknown) => {
    throw explained('write', path, error);
  });
  if (!placed) {
    throw new LogError(`${path} already exists. Choose another name, or replace it with --force.`);
  }
}
