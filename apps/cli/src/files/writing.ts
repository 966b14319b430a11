import type { BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Cli } from '../cli.ts';
import { complaintAt } from '../complaint.ts';

const statOf = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch(() => undefined);

/** Refuses, before any work is done, a file that may not be overwritten. */
export async function insistOnFree(cli: Cli, file: string, force = false): Promise<void> {
  if (file === '-') throw complaintAt({ file }, 'This names no file. Give the path of one.');
  const there = await statOf(file);
  if (!there) return;
  if (!there.isFile()) {
    const what = there.isDirectory() ? 'a folder' : 'a device or a pipe';
    throw complaintAt({ file }, `This is ${what}. Give the path of a file.`);
  }
  for (const input of await Promise.all(cli.inputs.map(statOf))) {
    if (input?.ino !== there.ino || input.dev !== there.dev) continue;
    throw complaintAt({ file }, 'This is an input of this very command. Write to another file.');
  }
  if (force) return;
  throw complaintAt({ file }, 'This file exists. Choose another name, or replace it with --force.');
}
