import { link, mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { LogError } from '../log-error.ts';
import { destinationOf } from './destination.ts';
import { draftIn, sweepDrafts } from './drafts.ts';
import { flush } from './flush.ts';
import { retryWhileHeld } from './retry-while-held.ts';
import { cannot, codeOf, explaining, ignoring, insistOnFile } from './trouble.ts';

/** Spelt out, so that a host's compiler needs no types of Node's. */
interface Ownership {
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
}

type Content = string | Uint8Array | Iterable<string>;

/** A new file survives a crash only once its folder is flushed too. Some systems cannot do that. */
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

const OWNER_ONLY = 0o600;

async function writeDraft(
  path: string,
  content: Content,
  like: Ownership | undefined,
  ownerOnly: boolean,
): Promise<void> {
  // A log holds sealed orders, so its draft is never more open than it is.
  const draft = await open(path, 'wx', ownerOnly ? OWNER_ONLY : like && like.mode & OWNER_ONLY);
  try {
    if (like) {
      const notOurs = ignoring('EPERM', 'EINVAL', 'ENOTSUP', 'ENOSYS');
      await draft
        .chown(like.uid, like.gid)
        .catch(() => draft.chown(-1, like.gid))
        .catch(notOurs);
      await draft.chmod(like.mode & (ownerOnly ? OWNER_ONLY : 0o777)).catch(notOurs);
    }
    const whole = typeof content === 'string' || ArrayBuffer.isView(content);
    for (const piece of whole ? [content] : content) await draft.writeFile(piece);
    await flush(draft);
  } finally {
    await draft.close();
  }
}

const move = (draft: string, path: string): Promise<void> =>
  retryWhileHeld(() => rename(draft, path));

/** Gives the draft a name that nothing has. Throws `EEXIST` if something does. */
async function moveIfFree(draft: string, path: string): Promise<void> {
  try {
    await link(draft, path);
  } catch (error) {
    // FAT, as on a memory stick, has no hard links.
    ignoring('EPERM', 'ENOTSUP', 'ENOSYS', 'EISDIR')(error);
    await (await open(path, 'wx')).close();
    await move(draft, path);
  }
}

interface Placing {
  readonly replace?: boolean;
  readonly like?: Ownership;
  readonly ownerOnly?: boolean | undefined;
}

async function draftAndPlace(path: string, content: Content, placing: Placing): Promise<boolean> {
  const { replace = false, like, ownerOnly = false } = placing;
  if (!path || path.endsWith('/') || path.endsWith(sep)) {
    throw cannot('write', `"${path}"`, 'it names no file. Give the path of a file.');
  }
  const target = await destinationOf(path);
  const old = await stat(path)
    .catch(() => stat(target))
    .catch(ignoring('ENOENT'));
  if (old) insistOnFile('write', path, old);
  if (old && !replace) return false;

  const folder = await realFolder(dirname(target));
  // The path as it was given must lead to the file too.
  await realFolder(dirname(path));
  await sweepDrafts(folder);
  const draft = draftIn(folder);
  try {
    await writeDraft(draft, content, like ?? old, ownerOnly);
    await (replace ? move : moveIfFree)(draft, target);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  } finally {
    await retryWhileHeld(() => rm(draft, { force: true }));
  }
  await syncFolder(folder);
  return true;
}

/**
 * Puts a whole file in place, or nothing. False if there is one and `replace` is not set.
 * It takes the mode and owner of `like`, or else of the file that it replaces.
 */
export const place = (path: string, content: Content, placing: Placing): Promise<boolean> =>
  draftAndPlace(path, content, placing).catch(explaining('write', path));

/**
 * Writes a file whole or not at all, with any folders that it needs, and resolves once it is on
 * disk. A long text may come in pieces. Throws a `LogError` if it cannot, or if the file exists and `force` is not set.
 * With `ownerOnly`, no other user can read it.
 */
export async function writeWhole(
  path: string,
  text: string | Iterable<string>,
  {
    force = false,
    ownerOnly,
  }: { readonly force?: boolean | undefined; readonly ownerOnly?: boolean | undefined } = {},
): Promise<void> {
  if (!(await place(path, text, { replace: force, ownerOnly }))) {
    throw new LogError(`${path} already exists. Choose another name, or replace it with --force.`);
  }
}
