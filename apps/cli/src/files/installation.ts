import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { quoted } from '../terminal/quoting.ts';

const require = createRequire(import.meta.url);

/** The folder of this copy of the package. */
export const packageRoot: string = dirname(require.resolve('enfilade/package.json'));

export const manifest: {
  readonly version: string;
  readonly bin: { readonly enfilade: string };
  readonly exports: Readonly<Record<string, string>>;
} = require('enfilade/package.json');

/** The version of a package that code in that file could import by itself, if any. */
export function versionFor(file: string, name: string): string | undefined {
  try {
    return createRequire(resolve(file))(`${name}/package.json`).version;
  } catch {
    return undefined;
  }
}

/** Where one of this copy's own dependencies is. */
export const folderOf = (name: string): string => dirname(require.resolve(`${name}/package.json`));

/** How to call this copy from the current folder. Where it is not installed, npx would fetch another. */
function launcher(): string[] {
  // Plug'n'Play leaves no node_modules for npx to look in.
  const runner = process.versions.pnp ? 'yarn' : 'npx';
  if (versionFor('package.json', 'enfilade')) return [runner, 'enfilade'];
  const called = process.argv[1] ?? '';
  const onPath = basename(called) === 'enfilade' && basename(dirname(called)) === 'bin';
  return onPath ? ['enfilade'] : ['node', join(packageRoot, manifest.bin.enfilade)];
}

/** A call of the command line that works when pasted into a shell. */
export function pasteable(words: readonly string[], plugins: readonly string[] = []): string {
  const flags = plugins.flatMap((path) => ['--plugin', path]);
  return [...launcher(), ...words, ...flags].map((word) => quoted(word)).join(' ');
}

/** A path that the command line will not take for an option. */
export const unlikeAnOption = (path: string): string => (path.startsWith('-') ? `./${path}` : path);
