import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Jiti, JitiOptions } from 'jiti';
import type { Place } from 'enfilade/scenario';
import { compile } from './compiling.ts';
import { folderOf, fromJiti, ownModules, packageRoot } from './installation.ts';

const JAVASCRIPT = /\.[cm]?js$/;
const PACKAGE_FOLDER = /.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * jiti offers each JavaScript file to Node first, and compiles it only if that fails. Node would
 * give the file a second copy of the engine, so it is offered only libraries that do not use one.
 */
function insistOnLibrary(id: string, plugin: string): void {
  const file = id.startsWith('file:') ? fileURLToPath(id) : id;
  if (!isAbsolute(file) || !JAVASCRIPT.test(file)) return;
  const [folder] = PACKAGE_FOLDER.exec(file) ?? [];
  const isPlugins = folder === PACKAGE_FOLDER.exec(plugin)?.[0];
  if (
    !folder ||
    isPlugins ||
    readFileSync(join(folder, 'package.json'), 'utf8').includes('"enfilade"')
  ) {
    throw new Error(`${file} is for jiti to compile.`);
  }
}

/** How jiti reaches Node's own ways of loading, for this plugin's file. */
const nodeLoaders = (plugin: string): object => ({
  nativeImport: async (id: string): Promise<unknown> => (insistOnLibrary(id, plugin), import(id)),
  createRequire(from: string): NodeJS.Require {
    const require = createRequire(from);
    // jiti adds options of its own, for which Yarn Plug'n'Play would refuse the call.
    const find = (id: string, { paths }: { paths?: string[] } = {}): string =>
      require.resolve(id, { paths });
    const load = (id: string): unknown => (insistOnLibrary(id, plugin), require(id));
    return Object.assign(load, require, { resolve: Object.assign(find, require.resolve) });
  },
  onError(error: unknown): never {
    throw error;
  },
});

/** Runs a user's TypeScript or JavaScript, on the modules that the command line itself runs on. */
export async function importHomebrew(file: string): Promise<unknown> {
  const options: JitiOptions = {
    virtualModules: ownModules(),
    // For what the bundle does not hold, such as `rxjs/ajax`.
    alias: {
      zod: folderOf('zod'),
      rxjs: folderOf('rxjs'),
      'enfilade/schemas': join(packageRoot, 'dist/schemas'),
      'enfilade/package.json': join(packageRoot, 'package.json'),
    },
    transform: compile,
    fsCache: false,
    interopDefault: false,
  };
  const jiti: Jiti = fromJiti('jiti.cjs')(import.meta.url, options, nodeLoaders(resolve(file)));
  return jiti.import(resolve(file));
}

/** Where in a user's file something was thrown, if its stack says. */
export function placeOfThrow(error: unknown, file: string): Place {
  const { stack = '' } = (error ?? {}) as Partial<Error>;
  const [, line] = /^:(\d+)/.exec(stack.split(resolve(file))[1] ?? '') ?? [];
  return line === undefined ? { file } : { file, line: Number(line) };
}
