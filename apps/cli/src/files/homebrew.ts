import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Place } from 'enfilade/scenario';
import { canImport, folderOf, manifest, packageRoot } from './installation.ts';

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

/** Runs a user's TypeScript or JavaScript. What its folder cannot import, this copy lends it. */
export async function importHomebrew(file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  const lacks = (name: string): boolean => !canImport(file, name);
  const alias = Object.fromEntries([
    ...(lacks('enfilade') ? subpaths() : []),
    ...['zod', 'rxjs'].filter(lacks).map((name) => [name, folderOf(name)]),
  ]);
  const jiti = createJiti(import.meta.url, { alias, fsCache: false, interopDefault: false });
  return jiti.import(resolve(file));
}

/** Where in a user's file something was thrown, if its stack says. */
export function placeOfThrow(error: unknown, file: string): Place {
  const { stack = '' } = (error ?? {}) as Partial<Error>;
  const [, line] = /^:(\d+)/.exec(stack.split(resolve(file))[1] ?? '') ?? [];
  return line === undefined ? { file } : { file, line: Number(line) };
}
