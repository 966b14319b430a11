import { delimiter, dirname, resolve } from 'node:path';
import type { BuildFailure, Message, Plugin as Resolver } from 'esbuild-wasm';
import { messageOf, type ReadonlyLog } from 'enfilade/event-log';
import type { Mistake } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { complaintOf } from '../complaint.ts';
import { folderOf } from './installation.ts';
import type { PluginSource } from './plugin-sources.ts';

/** The parts of the package that the page has, and gives to its plugins. */
const IN_THE_PAGE =
  /^enfilade\/(event-log|reducer|engine|combat|orders|scenario|odds|captains|(mechanics|rulesets|rules)\/[^/]+)$/;

const NODE_GLOBALS = ['process', 'Buffer', 'global', '__dirname', '__filename', 'setImmediate'];

/** What such a global is called in the bundle, where no text can be mistaken for it. */
const marked = (name: string): string => `__only_in_node_${name}`;

const cannotRun = (cause: string): string =>
  `This plugin cannot run in a browser: ${cause.replace(/\.$/, '')}. Write it without that, or leave it out of the page.`;

/** Finds what a plugin imports where the command line finds it. */
const resolver: Resolver = {
  name: 'enfilade',
  setup(build) {
    build.onResolve({ filter: IN_THE_PAGE }, ({ path }) => ({ path, external: true }));
    build.onResolve({ filter: /^enfilade\/(testing|.*\/node)$/ }, ({ path }) => ({
      errors: [{ text: `"${path}" needs Node` }],
    }));
    build.onResolve({ filter: /^(enfilade|zod|rxjs)(\/|$)/ }, ({ path, kind, pluginData }) => {
      const resolveDir = folderOf(path.split('/')[0] ?? '');
      // `build.resolve` calls this again, and is then left to esbuild.
      return pluginData ? undefined : build.resolve(path, { resolveDir, kind, pluginData: true });
    });
  },
};

function mistakeOf({ text, location, notes }: Message, plugin: string): Mistake {
  const isNodes = notes.some((note) => note.text.includes('built into node'));
  const cause = isNodes
    ? `${text.replace('Could not resolve ', '')} is a part of Node`
    : text.replace(/ is (currently )?not (supported|available) with .*/, ' is not supported');
  return { file: location?.file ?? plugin, line: location?.line, message: cannotRun(cause) };
}

/** esbuild-wasm starts whatever `node` is on the PATH, and a service's PATH may have none. */
function withThisNode<Result>(start: () => Result): Result {
  const { PATH } = process.env;
  process.env.PATH = [dirname(process.execPath), PATH].filter(Boolean).join(delimiter);
  try {
    return start();
  } finally {
    if (PATH === undefined) delete process.env.PATH;
    else process.env.PATH = PATH;
  }
}

async function bundled(files: readonly string[]): Promise<string> {
  // The native build has an install script, for which pnpm would fail the package's install.
  const { build, stop } = await import('esbuild-wasm');
  const imports = files.map(
    (file, at) => `import * as p${at} from ${JSON.stringify(resolve(file))};`,
  );
  const contents = `${imports.join('')} export default [${files.map((_, at) => `p${at}`).join()}];`;
  try {
    const { outputFiles } = await withThisNode(() =>
      build({
        stdin: { contents, resolveDir: process.cwd() },
        bundle: true,
        write: false,
        format: 'cjs',
        target: 'es2023',
        // Unless it is minified, a bundle names the path of every file.
        minify: true,
        // The command line reads no tsconfig.json either.
        tsconfigRaw: {},
        banner: { js: '"use strict";' },
        define: {
          'process.env.NODE_ENV': '"production"',
          ...Object.fromEntries(NODE_GLOBALS.map((name) => [name, marked(name)])),
        },
        plugins: [resolver],
        logLevel: 'silent',
        logOverride: { 'empty-import-meta': 'error' },
      }),
    );
    return outputFiles.map(({ text }) => text).join('');
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (errors) throw complaintOf(errors.map((each) => mistakeOf(each, files.join(', '))));
    const wayOut = 'The bundler needs to start "node", so put that on the PATH.';
    throw new Error(`The plugins cannot be put in a page: ${messageOf(error)}. ${wayOut}`, {
      cause: error,
    });
  } finally {
    // Its process would otherwise live as long as a server does.
    await stop();
  }
}

/** The ids of the modules that a log names, in its header or in an amendment. */
function modulesIn(log: ReadonlyLog): Set<string> {
  const rules = [...log.header.rules];
  for (let n = 1; n <= log.length; n++) {
    const entry = log.isCommand(n) ? undefined : log.entry(n);
    if (entry?.kind === 'amendment') rules.push(...entry.rules);
  }
  return new Set(rules.map(({ id }) => id));
}

/** A page gets passed on, so of `ENFILADE_PLUGINS` it holds only those that its log names. */
export async function pluginsForPage(cli: Cli, log?: ReadonlyLog): Promise<PluginSource[]> {
  const plugins = await cli.plugins();
  const named = log && modulesIn(log);
  const used = plugins.filter(({ rule }) => named?.has(rule.id)).map(({ file }) => file);
  return cli.pluginSources.filter(({ file, standby }) => !standby || used.includes(file));
}

/** The script that brings these plugins into a page, if there are any. */
export async function pluginScript(sources: readonly PluginSource[]): Promise<string | undefined> {
  const files = sources.map(({ file }) => file);
  if (!files.length) return undefined;
  const code = await bundled(files);
  // Code that tests for such a global with `typeof` can do without it.
  const needed = NODE_GLOBALS.find(
    (name) => code.includes(marked(name)) && !code.includes(`typeof ${marked(name)}`),
  );
  if (needed) {
    const message = cannotRun(`it uses "${needed}", which only Node has`);
    throw complaintOf([{ file: files.join(', '), message }]);
  }
  const names = JSON.stringify(sources.map(({ name }) => name));
  const load = `load(require){const module={};(()=>{${code}\n})();return module.exports.default}`;
  return `globalThis.enfiladePlugins={files:${names},${load}};`.replace(
    /<(?=\/script|!--)/gi,
    '\\x3c',
  );
}
