import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { attempt } from '#internal/event-log';
import { READING_LIMITS, type ReadFile } from 'enfilade/scenario';
import { isLogName, LOG_TOO_LARGE } from '#internal/scenario';
import type { Cli } from '../cli.ts';
import { complaintAt } from '../complaint.ts';
import { insistOnFile, insistOnSize, unreadable } from './reading.ts';

const OUT_OF_REACH =
  "This leads outside the scenario's folder and the working folder, where a scenario may not reach. Copy the ship file into one of them, or run the command from a folder that holds it.";

/** Where a path really leads, as far as it exists. A broken link leads nowhere. */
function realPlaceOf(path: string): string | undefined {
  let part = resolve(path);
  while (!attempt(() => lstatSync(part)) && part !== dirname(part)) part = dirname(part);
  return attempt(() => realpathSync.native(part));
}

function isUnder(folder: string | undefined, path: string | undefined): boolean {
  if (folder === undefined || path === undefined) return false;
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/**
 * Reads the ship files and logs of a scenario, which may be a stranger's. What lies outside its folder and
 * the working folder gets one refusal, whether it exists or not.
 */
export function shipFileReader(cli: Cli, scenario: string): ReadFile {
  const folders = [dirname(scenario), '.'].map(realPlaceOf);
  return (path, from) => {
    const file = join(dirname(from), path);
    const destination = realPlaceOf(file);
    if (!folders.some((folder) => isUnder(folder, destination))) {
      throw complaintAt({ file }, OUT_OF_REACH);
    }
    cli.inputs.push(file);
    const { size } = insistOnFile(file);
    if (!isLogName(file)) insistOnSize(file, size);
    else if (size > READING_LIMITS.logBytes) throw complaintAt({ file }, LOG_TOO_LARGE);
    try {
      return { file, source: readFileSync(file) };
    } catch (error) {
      throw unreadable(file, error);
    }
  };
}
