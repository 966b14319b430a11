import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  checkout,
  install,
  packCheckout,
  project,
  run,
  scratchFolder,
  tool,
} from './consumer.fixture.ts';

const scratch = scratchFolder();
const clone = join(scratch, 'clone');
const gitUrl = `git+file://${clone}#installed`;
let tarball;

const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const subpaths = Object.keys(manifest.exports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .flatMap((subpath) =>
    subpath.endsWith('*')
      ? readdirSync(join(checkout, 'packages', subpath.slice(0, -1))).map((name) =>
          subpath.replace('*', name),
        )
      : subpath,
  )
  .map((subpath) => `enfilade${subpath.slice(1)}`);

beforeAll(() => {
  tarball = packCheckout(scratch);
  // A clone of its own has a branch to install from, even if the checkout's head is detached.
  run(scratch, 'git', 'clone', '--quiet', checkout, clone);
  run(clone, 'git', 'checkout', '--quiet', '-B', 'installed');
});

test('publint finds nothing wrong with the package', () => {
  expect(run(scratch, tool('publint'), 'run', tarball, '--strict')).toContain('All good');
});

test('its types resolve for every subpath', () => {
  const entrypoints = subpaths.map((subpath) => subpath.replace('enfilade', '.'));
  const checked = run(
    scratch,
    tool('attw'),
    tarball,
    '--profile',
    'esm-only',
    '--no-definitely-typed',
    '--entrypoints',
    ...entrypoints,
  );
  expect(checked).toContain('enfilade/rules/time-on-target');
}, 300_000);

describe.each([
  ['a tarball', () => tarball],
  ['a git URL', () => gitUrl],
])('installed from %s', (name, source) => {
  const app = join(scratch, name.replaceAll(' ', '-'));
  const node = (...args) => run(app, process.execPath, ...args);

  beforeAll(() => {
    install(app, source());
    for (const file of ['first-battle.ts', 'types.ts']) {
      copyFileSync(join(checkout, 'examples/embedding', file), join(app, file));
    }
  }, 600_000);

  test('the command line plays an example, and writes its page', () => {
    const enfilade = (...args) => run(app, 'npx', '--no', 'enfilade', ...args);
    enfilade('run', 'node_modules/enfilade/examples/five-rules.yaml', '--log', 'battle.jsonl');
    expect(JSON.parse(enfilade('verify', 'battle.jsonl', '--json')).status).toBe('verified');
    enfilade('view', 'battle.jsonl', '--out', 'battle.html');
    expect(readFileSync(join(app, 'battle.html'), 'utf8')).toContain('<script');
  });

  test('a new rule passes its own test', () => {
    run(app, 'npx', '--no', 'enfilade', 'new-rule', 'flak');
    expect(run(app, 'npx', '--no', 'enfilade', 'test', 'flak.test.ts')).toContain(
      '5 passed, 0 failed',
    );
  });

  test.each([
    ['import', 'module', '(await import(subpath))'],
    ['require', 'commonjs', 'require(subpath)'],
  ])('every subpath loads by %s', (_, type, load) => {
    const script = `for (const subpath of ${JSON.stringify(subpaths)}) if (Object.keys(${load}).length) console.log(subpath);`;
    expect(node('--input-type', type, '--eval', script).trim().split('\n')).toEqual(subpaths);
  });

  test('it compiles in strict TypeScript, where a wrong payload does not', () => {
    const imports = subpaths.map((subpath, n) => `export * as part${n} from '${subpath}';`);
    writeFileSync(join(app, 'all.ts'), imports.join('\n'));
    const options = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--outDir', 'out'];
    run(app, tool('tsc'), ...options, 'all.ts', 'types.ts', 'first-battle.ts');
    expect(node('out/first-battle.js')).toContain('The salvo lands as one');
  }, 120_000);
});

describe('in a project that has zod 3 and rxjs 6', () => {
  const OLD = ['zod@3.23.8', 'rxjs@6.6.7'];
  const managers = join(scratch, 'managers');
  const manager = (name) => join(managers, 'node_modules/.bin', name);
  const TSC = '--noEmit --strict --module nodenext --target es2023 --types node'.split(' ');
  const NODE_TYPES = ['--typeRoots', join(checkout, 'node_modules/@types')];

  beforeAll(() => install(managers, 'pnpm@12.31.0', '@yarnpkg/cli-dist@4.19.0'), 600_000);

  /** Follows the scaffold to a saved log, adds to that, writes its page, and gives what `new-rule` printed. */
  function followTheScaffold(app, ...launcher) {
    const enfilade = (words) => run(app, ...launcher, 'enfilade', ...words.split(' '));
    const printed = enfilade('new-rule flak');
    expect(enfilade('test flak.test.ts')).toContain('5 passed, 0 failed');
    expect(enfilade('run flak.yaml --plugin flak.ts --log a.jsonl')).toContain('+2 point blank');

    // The same rule, importing `zod` and `rxjs` by their own names. rxjs 6 has no `map` there.
    const rule = readFileSync(join(app, 'flak.ts'), 'utf8');
    const streams = "import { map } from 'rxjs';\nmap(String);\n";
    writeFileSync(join(app, 'direct.ts'), streams + rule.replace('enfilade/zod', 'zod'));
    writeFileSync(join(app, 'more.yaml'), '- end-round');
    enfilade('continue a.jsonl more.yaml --plugin direct.ts');
    expect(enfilade('verify a.jsonl --plugin direct.ts')).toMatch(/is verified.* 2 commands/);
    enfilade('view a.jsonl --plugin direct.ts --out a.html');
    expect(readFileSync(join(app, 'a.html'), 'utf8')).toContain(
      'enfiladePlugins={files:["direct.ts"]',
    );
    return printed;
  }

  test('the scaffold plays and compiles under npm', () => {
    const app = join(scratch, 'npm');
    install(app, tarball, ...OLD);
    followTheScaffold(app, 'npx', '--no');
    run(app, tool('tsc'), ...TSC, ...NODE_TYPES, 'flak.ts', 'flak.test.ts');
  }, 600_000);

  test('it plays and compiles under pnpm, from the tarball that npm packs of a git URL', () => {
    const app = project(join(scratch, 'pnpm'));
    const packed = run(app, 'npm', 'pack', '--prefer-offline', gitUrl).trim().split('\n').at(-1);
    run(app, manager('pnpm'), 'add', `./${packed}`, ...OLD);
    followTheScaffold(app, 'npx', '--no');
    run(app, tool('tsc'), ...TSC, ...NODE_TYPES, 'flak.ts', 'flak.test.ts');
  }, 600_000);

  test("it plays under Yarn Plug'n'Play, and the calls that it suggests are Yarn's", () => {
    const app = project(join(scratch, 'yarn'));
    const registry = run(app, 'npm', 'config', 'get', 'registry').trim();
    writeFileSync(join(app, '.yarnrc.yml'), `nodeLinker: pnp\nnpmRegistryServer: ${registry}`);
    run(app, manager('yarn'), 'add', `enfilade@${tarball}`, ...OLD);
    expect(followTheScaffold(app, manager('yarn'))).toContain('yarn enfilade test flak.test.ts');
  }, 600_000);
});
