import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Place } from 'enfilade/scenario';
import { folderOf, manifest, packageRoot, versionFor } from './installation.ts';
import './plug-n-play.ts';

/** Each subpath of this copy of the package, with its wildcards spelt out, and its file. */
function subpaths(): [string, string][] {
  return Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    const [folder = '', rest] = target.split('*');
    const names = rest === undefined ? [''] : readdirSync(join(packageRoot, folder));
    return names.map((name): [string, string] => [
      `enfilade${subpath.slice(1).replace('*', name)}`,
      join(packageRoot, target.replace('*', name)),
    ]);
  });
}

const major = (version = '0'): number => parseInt(version);

/** What this copy lends to a file: each package that its folder lacks, or has too old for a rule. */
export function lentTo(file: string): Record<string, string> {
  const wanted = (name: string): boolean =>
    major(versionFor(file, name)) < major(versionFor(join(packageRoot, 'package.json'), name));
  return Object.fromEntries([
    ...(versionFor(file, 'enfilade') ? [] : subpaths()),
    ...['zod', 'rxjs'].filter(wanted).map((name) => [name, folderOf(name)]),
  ]);
}

/** Runs a user's TypeScript or JavaScript. */
export async function importHomebrew(file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  const alias = lentTo(file);
  const jiti = createJiti(import.meta.url, { alias, fsCache: false, interopDefault: false });
  return jiti.import(resolve(file));
}

/** Where in a user's file something was thrown, if its stack says. */
export function placeOfThrow(error: unknown, file: string): Place {
  const { stack = '' } = (error ?? {}) as Partial<Error>;
  const [, line] = /^:(\d+)/.exec(stack.split(resolve(file))[1] ?? '') ?? [];
  return line === undefined ? { file } : { file, line: Number(line) };
}
