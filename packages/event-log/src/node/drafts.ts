import { createHash, randomUUID } from 'node:crypto';
import { lstat, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf } from './trouble.ts';

const DRAFT = /^\.enfilade-(?:(?<host>[\da-f]{8})-(?<pid>\d+)-)?[\da-f-]{36}\.tmp$/;
/** Milliseconds after which a draft that has not grown counts as abandoned. */
const ABANDONED_AFTER = 60 * 60 * 1000;

const thisHost = (): string => createHash('sha256').update(hostname()).digest('hex').slice(0, 8);

/** A new name for a file in the making. It names its writer, so that others can tell if it died. */
export const draftIn = (folder: string): string =>
  join(folder, `.enfilade-${thisHost()}-${process.pid}-${randomUUID()}.tmp`);

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

async function removeIfAbandoned(folder: string, name: string): Promise<void> {
  const writer = DRAFT.exec(name)?.groups;
  if (!writer) return;
  const path = join(folder, name);
  const dead = writer.host === thisHost() && hasEnded(Number(writer.pid));
  if (dead || Date.now() - (await lstat(path)).mtimeMs > ABANDONED_AFTER) await rm(path);
}

let lastSwept: string | undefined;

/** Removes the drafts of killed writers. Many writes in a row to one folder list it only once. */
export async function sweepDrafts(folder: string): Promise<void> {
  if (folder === lastSwept) return;
  lastSwept = folder;
  // What cannot be tidied is no reason to fail a write.
  for (const name of await readdir(folder).catch(() => [])) {
    await removeIfAbandoned(folder, name).catch(() => undefined);
  }
}
