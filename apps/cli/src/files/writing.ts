import type { BigIntStats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import type { ReadonlyLog } from 'enfilade/event-log';
import { destinationOf } from 'enfilade/event-log/node';
import type { Cli } from '../cli.ts';
import { complaintAt } from '../complaint.ts';

const statOf = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch(() => undefined);

/** What a write would replace. Writing `new/../battle.yaml` makes `new`, and so reaches battle.yaml. */
const existingFile = async (file: string): Promise<BigIntStats | undefined> =>
  (await statOf(file)) ?? statOf(await destinationOf(file));

const isSame = (one: BigIntStats | undefined, other: BigIntStats | undefined): boolean =>
  one !== undefined && one.ino === other?.ino && one.dev === other.dev;

async function isInput({ inputs, piped }: Cli, file: string, there: BigIntStats): Promise<boolean> {
  if ((await Promise.all(inputs.map(statOf))).some((input) => isSame(input, there))) return true;
  // Piped input has no path, so the contents are compared.
  for (const bytes of piped.filter(({ length }) => BigInt(length) === there.size)) {
    const held = await readFile(await destinationOf(file)).catch(() => undefined);
    if (held?.equals(bytes)) return true;
  }
  return false;
}

/** Refuses, before any work is done, a file that may not be overwritten. True if one will be. */
export async function insistOnFree(cli: Cli, file: string, force = false): Promise<boolean> {
  if (file === '-') throw complaintAt({ file }, 'This names no file. Give the path of one.');
  const there = await existingFile(file);
  if (!there) return false;
  if (!there.isFile()) {
    const what = there.isDirectory() ? 'a folder' : 'a device or a pipe';
    throw complaintAt({ file }, `This is ${what}. Give the path of a file.`);
  }
  if (await isInput(cli, file, there)) {
    throw complaintAt({ file }, 'This is an input of this very command. Write to another file.');
  }
  if (force) return true;
  throw complaintAt({ file }, 'This file exists. Choose another name, or replace it with --force.');
}

/** Whether writes to these two paths would reach one file. */
export async function areOneFile(one: string, other: string): Promise<boolean> {
  if ((await destinationOf(one)) === (await destinationOf(other))) return true;
  return isSame(await existingFile(one), await existingFile(other));
}

/** These paths if all are free, or else with the first number that frees them all: `battle-2.jsonl`. */
export async function numberedUntilFree(
  files: readonly (string | undefined)[],
): Promise<(string | undefined)[]> {
  for (let n = 1; ; n++) {
    const paths = files.map((file) => {
      if (file === undefined || n === 1) return file;
      const ending = extname(file);
      return `${file.slice(0, file.length - ending.length)}-${n}${ending}`;
    });
    const existing = await Promise.all(paths.map(async (path) => path && existingFile(path)));
    if (!existing.some((there) => there && (n > 1 || there.isFile()))) return paths;
  }
}

/** A log's text a line at a time, since all of it may be more than the heap holds. */
export function* textOf(log: ReadonlyLog): Generator<string, void> {
  for (let n = 0; n <= log.length; n++) yield `${log.line(n)}\n`;
}
