// Joins the built command line into the one script that apps/cli/src/bundle.ts runs.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';

/** Few calls need these, and most of them look for files of their own. */
const LEFT_OUT = [
  ...['@hono/node-server', 'hono', 'pg', 'piscina'],
  ...['esbuild-wasm', 'fs-native-extensions', 'jiti', 'open'],
];

/** Each module keeps its own address, from which it finds the scripts of threads and tests. */
const ownAddresses = {
  name: 'own-addresses',
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const inDist = relative(resolve('dist'), path).replaceAll(sep, '/');
      if (inDist.startsWith('..')) return undefined;
      const address = `new URL(${JSON.stringify(inDist)}, enfiladeDist).href`;
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', address) };
    });
  },
};

/** Each of these is one function, and prepares Unicode's tables as it loads. That waits for a call. */
const onFirstCall = {
  name: 'on-first-call',
  setup(bundler) {
    bundler.onResolve({ filter: /^(string-width|wrap-ansi)$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'late' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({
      contents: `let late; export default (...given) => (late ??= require('${path}').default)(...given);`,
      resolveDir: '.',
    }));
  },
};

/** esbuild takes a required module to be CommonJS, and would give all of this one as its default. */
const defaultOfOpen = {
  name: 'default-of-open',
  setup(bundler) {
    bundler.onResolve({ filter: /^open$/ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path, namespace: 'late' } : undefined,
    );
  },
};

/** The licence of each package that has code in the bundle. */
function licences({ inputs }) {
  const folderOf = (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [];
  return [...new Set(Object.keys(inputs).flatMap(folderOf))].map((folder) => {
    const file = readdirSync(folder).find((name) => /licen[cs]e/i.test(name));
    const text = readFileSync(join(folder, file ?? 'README.md'), 'utf8');
    return `# ${folder.split('node_modules/').at(-1)}\n\n${text}`;
  });
}

const { metafile, outputFiles } = await build({
  stdin: {
    contents: "export { start } from './start.js'; export { runCli } from './program.js';",
    resolveDir: 'dist/apps/cli/src',
  },
  write: false,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  // A script has no `import()`. Every Node that the package runs on can `require` a module.
  supported: { 'dynamic-import': false },
  banner: { js: '(function (require, enfiladeDist) { "use strict"; const module = {};' },
  footer: { js: 'return module.exports; })' },
  external: LEFT_OUT,
  // Of rxjs's ES modules only the used ones are kept. Node would be given its CommonJS, whole.
  alias: { rxjs: './node_modules/rxjs/dist/esm/index.js' },
  tsconfigRaw: {},
  plugins: [ownAddresses, onFirstCall, defaultOfOpen],
  // Nothing is minified: stack traces need the names, and steady-shapes.js its empty spreads.
  metafile: true,
  logLevel: 'warning',
  // No plugin runs on the bundle, so it does without what prepares for one.
  logOverride: { 'ignored-bare-import': 'silent' },
});

// ASCII is read without decoding. esbuild escapes all else but in regular expressions and comments.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
rmSync('dist/cli', { recursive: true, force: true });
mkdirSync('dist/cli');
writeFileSync('dist/cli/bundle.js', outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped));
writeFileSync('dist/cli/LICENSES.md', licences(metafile).join('\n'));
