import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '#internal/event-log';
import { quoted } from '../terminal/quoting.ts';

/** The folder of this copy of the package. The bundle lies as deep in it as this file does. */
export const packageRoot: string = fileURLToPath(new URL('../../../../', import.meta.url).href);

const MANIFEST = join(packageRoot, 'package.json');
const require = createRequire(MANIFEST);

export const manifest: {
  readonly version: string;
  readonly devDependencies: { readonly typescript: string; readonly '@types/node': string };
  readonly bin: { readonly enfilade: string };
} = require(MANIFEST);

/** Whether a file in this folder could import the package. */
export function isInstalledFor(folder: string): boolean {
  const { resolve: find } = createRequire(resolve(folder, 'package.json'));
  return Boolean(attempt(() => find('enfilade/package.json')));
}

/** Where this copy, or one of its own dependencies, is. */
export const folderOf = (name: string): string => dirname(require.resolve(`${name}/package.json`));

/** One of the two scripts behind jiti's entry, which package.json pins to one version for that. */
export const fromJiti = (script: string): ReturnType<NodeJS.Require> =>
  require(join(folderOf('jiti'), 'dist', script));

/** The modules that the command line runs on, by the names that a plugin imports. The build lists them. */
export const ownModules = (): Record<string, unknown> =>
  require(join(packageRoot, 'dist/apps/cli/src/for-plugins.js'));

/** How to call this copy from the current folder. Where it is not installed, npx would fetch another. */
function launcher(): string[] {
  // Plug'n'Play leaves no node_modules for npx to look in.
  const runner = process.versions.pnp ? 'yarn' : 'npx';
  if (isInstalledFor('.')) return [runner, 'enfilade'];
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
