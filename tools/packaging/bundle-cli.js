// Replaces the built command line with a few scripts that hold it and all that it imports.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { layersIn } from './layers.js';
import { lazyCatalogue } from './lazy-catalogue.js';

const FOLDER = 'dist/apps/cli/src';
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

/** What a process or a thread starts with. They share one folder, and find each other by name. */
const ENTRIES = {
  main: `${FOLDER}/main.js`,
  kit: `${FOLDER}/files/kit.js`,
  host: `${FOLDER}/testing/host.js`,
  worker: 'dist/packages/odds/src/node/worker.js',
  'captain-worker': 'dist/packages/host/src/node/captain-worker.js',
  'for-plugins': 'for-plugins',
};

/** Packages that stay outside: few calls need them, and most look for files of their own. */
const EXTERNAL =
  /^(@hono\/node-server|hono|pg|piscina|esbuild-wasm|fs-native-extensions|open)(\/|$)/;

/** Each subpath of the package that is code, with its wildcards spelt out. */
const subpaths = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
  if (!target.endsWith('.js')) return [];
  const names = target.includes('*') ? readdirSync(target.split('*')[0]) : [''];
  return names.map((name) => `enfilade${subpath.slice(1).replace('*', name)}`);
});

const ZOD = ['zod', 'zod/mini', 'zod/v4', 'zod/v4/core', 'zod/v4/mini', 'enfilade/zod'];

/** Each name that a plugin may import has a script, which loads only if it is asked for. */
const IMPORTED = [...new Set([...subpaths, ...ZOD, 'rxjs', 'rxjs/operators'])];
const stemOf = (name) => name.replaceAll('/', '-');
const loading = (name) => `require('./${stemOf(name)}.js').all`;
const entriesFor = (names) =>
  Object.fromEntries(names.map((name) => [stemOf(name), `${stemOf(name)}.entry`]));

const getters = IMPORTED.map((name) => `get '${name}'() { return ${loading(name)}; }`);

/** Modules by their text. Were a package's own index an entry, rolldown would not split the package. */
const WRITTEN = new Map([
  ['for-plugins', `export default { ${getters} };`],
  ...IMPORTED.map((name) => [`${stemOf(name)}.entry`, `export * as all from '${name}';`]),
]);

const withRules = subpaths.filter((name) => /^enfilade.(combat|mechanics|rules)/.test(name));
const CATALOGUE_FILE = join('scenario', 'src', 'catalogue.js');
const CATALOGUE = await lazyCatalogue(withRules.map((name) => [name, loading(name)]));

/** Each of these is one function, and prepares Unicode's tables as it loads. That waits for a call. */
const SLOW_FUNCTIONS = /^(string-width|wrap-ansi)$/;

const generated = {
  name: 'generated',
  resolveId(id, importer, { kind }) {
    if (WRITTEN.has(id)) return `\0${id}`;
    // These two require finished scripts, which are not to be bundled into them.
    if (importer === '\0for-plugins' || importer?.endsWith(CATALOGUE_FILE)) return false;
    return SLOW_FUNCTIONS.test(id) && kind === 'import-statement' ? `\0${id}` : null;
  },
  load(id) {
    if (WRITTEN.has(id.slice(1))) return WRITTEN.get(id.slice(1));
    if (id.endsWith(CATALOGUE_FILE)) return CATALOGUE;
    if (!SLOW_FUNCTIONS.test(id.slice(1))) return null;
    return `let late; export default (...given) => (late ??= require('${id.slice(1)}').default)(...given);`;
  },
};

/** The licence of each package that has code in the bundle. */
function licences(files) {
  const folderOf = (path) => /.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0] ?? [];
  return [...new Set(files.flatMap(folderOf))].map((folder) => {
    const file = readdirSync(folder).find((name) => /licen[cs]e/i.test(name));
    const text = readFileSync(join(folder, file ?? 'README.md'), 'utf8');
    return `# ${folder.split(/node_modules./).at(-1)}\n\n${text}`;
  });
}

/** Parts of Node that are slow to load, and that most calls import but never use. */
const SELDOM_USED =
  /require\((["`])node:(child_process|crypto|os|readline|timers\/promises|tty|vm|zlib)\1\)/g;

/** ASCII is read without decoding, and parsed faster. */
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

// An earlier build's would hide the package's own, by which `enfilade/…` is found.
rmSync(join(FOLDER, 'package.json'), { force: true });

const OPTIONS = {
  write: false,
  preserveEntrySignatures: 'allow-extension',
  platform: 'node',
  external: EXTERNAL,
  makeAbsoluteExternalsRelative: false,
  tsconfig: false,
  // Node would be given rxjs's CommonJS, which cannot be split into the used and the unused.
  resolve: {
    alias: {
      'rxjs/operators': resolve('node_modules/rxjs/dist/esm/operators/index.js'),
      rxjs: resolve('node_modules/rxjs/dist/esm/index.js'),
    },
  },
  // immer asks at each write to a list, and words its errors in full only outside production.
  transform: { define: { 'process.env.NODE_ENV': '"development"' } },
  plugins: [generated],
  output: {
    // Node loads CommonJS faster than ES modules.
    format: 'cjs',
    strict: true,
    comments: false,
    // Functions keep their names for stack traces. Compressing would undo steady-shapes.js.
    minify: { compress: false, mangle: { toplevel: true, keepNames: true } },
  },
};

async function bundle(input, codeSplitting = true) {
  return (await build({ ...OPTIONS, input, output: { ...OPTIONS.output, codeSplitting } })).output;
}

const input = { ...ENTRIES, ...entriesFor(IMPORTED.filter((name) => !ZOD.includes(name))) };
const output = [
  ...(await bundle(input, layersIn(await bundle(input)))),
  // Plugins get a zod of their own. A shared one would be whole, and every call would parse it.
  ...(await bundle(entriesFor(ZOD))),
];

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const { fileName, code } of output) {
  const lazy = code.replace(SELDOM_USED, 'new Proxy({},{get:(_,key)=>$&[key]})');
  writeFileSync(join(FOLDER, fileName), lazy.replace(/[\u0080-\uffff]/g, escaped));
}
writeFileSync(join(FOLDER, 'package.json'), '{ "type": "commonjs" }');
writeFileSync(
  join(FOLDER, 'LICENSES.md'),
  licences(output.flatMap((each) => each.moduleIds)).join('\n'),
);
