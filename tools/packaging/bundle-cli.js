// Replaces the built command line with a few scripts that hold it and all that it imports.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';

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
  'for-servers': 'for-servers',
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

/** A module that exports these modules, each under the name by which it is imported. */
function tableOf(names, more = []) {
  const imports = names.map((name, at) => `import * as m${at} from '${name}';`);
  const fields = names.map((name, at) => `'${name}': m${at}`);
  return `${imports.join('')} export default { ${[...fields, ...more]} };`;
}

const ZOD = ['zod', 'zod/mini', 'zod/v4', 'zod/v4/core', 'zod/v4/mini'];
const servers = subpaths.filter((name) => name.startsWith('enfilade/host'));
const others = subpaths.filter((name) => !servers.includes(name));

/** What a plugin is given for its imports. The server's libraries load only if it asks for them. */
const TABLES = {
  'for-servers': tableOf(servers),
  'for-plugins': tableOf(
    [...others, ...ZOD, 'rxjs', 'rxjs/operators'],
    servers.map((name) => `get '${name}'() { return require('./for-servers.js')['${name}']; }`),
  ),
};

/** Each of these is one function, and prepares Unicode's tables as it loads. That waits for a call. */
const SLOW_FUNCTIONS = /^(string-width|wrap-ansi)$/;

const generated = {
  name: 'generated',
  resolveId(id, _, { kind }) {
    const isLate = SLOW_FUNCTIONS.test(id) && kind === 'import-statement';
    return isLate || id in TABLES ? `\0${id}` : null;
  },
  load(id) {
    if (id.slice(1) in TABLES) return TABLES[id.slice(1)];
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

const { output } = await build({
  input: ENTRIES,
  write: false,
  platform: 'node',
  external: [EXTERNAL, './for-servers.js'],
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
});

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
