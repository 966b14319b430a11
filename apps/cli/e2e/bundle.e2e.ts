import { chmodSync, cpSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { enfilade as onSources, inScratchFolder, read, write } from '../src/call.fixture.ts';
import { MAIN, paste, ROOT } from './spawn.fixture.ts';

inScratchFolder();

const enfilade = (words) => paste(`XDG_CACHE_HOME="$PWD/cache" node ${MAIN} ${words}`);
const cached = () =>
  readdirSync('cache/enfilade', { withFileTypes: true })
    .filter((each) => each.isFile())
    .map(({ name }) => join('cache/enfilade', name));

test('the bundle tells a battle as the sources do', async () => {
  const call = `run ${join(ROOT, 'examples/five-rules.yaml')}`;
  expect(await enfilade(call)).toEqual({ code: 0, out: (await onSources(call)).out, err: '' });
});

test.each(['rules --json', 'schema scenario'])(
  'it has every module whole, for `%s`',
  async (call) => {
    expect((await enfilade(call)).out).toBe((await onSources(call)).out);
  },
);

test('a call loads only the modules that its battle has', async () => {
  write('spy.cjs', "process.on('exit', () => console.error(Object.keys(require.cache).join()));");
  const { err } = await paste(`node -r ./spy.cjs ${MAIN} run ${ROOT}/examples/bastion.yaml`);
  expect(err.match(/enfilade-(rules|mechanics)[\w-]+/g)).toEqual([
    'enfilade-rulesets-span',
    'enfilade-rules-time-on-target',
  ]);
});

describe('a compiled plugin', () => {
  const told = async () => (await enfilade('run flak.yaml --plugin flak.ts')).out;
  beforeEach(() => enfilade('new-rule flak'));

  test('is kept where only its user can reach it, and is not compiled twice', async () => {
    await told();
    const saved = statSync(cached()[0]).mtimeMs;
    expect(await told()).toContain('+2 point blank');
    expect(statSync(cached()[0]).mtimeMs).toBe(saved);
    expect(statSync('cache/enfilade').mode & 0o777).toBe(0o700);
  });

  test.each([
    ['stale', () => write('flak.ts', read('flak.ts').replace('amount: 2', 'amount: 3')), 3],
    ['damaged', (file) => write(file, read(file).replace('amount: 2', 'amount: 3')), 2],
    ['cut short', (file) => write(file, read(file).slice(0, -100)), 2],
  ])('is made again when %s', async (_, change, amount) => {
    await told();
    change(cached()[0]);
    expect(await told()).toContain(`+${amount} point blank`);
  });

  test('is not kept in a folder that others can write to', async () => {
    mkdirSync('cache/enfilade', { recursive: true });
    chmodSync('cache/enfilade', 0o777);
    expect(await told()).toContain('+2 point blank');
    expect(cached()).toEqual([]);
  });
});

describe('beside another installed copy, a plugin gets the modules of the command line', () => {
  const NAMES = ['enfilade/rulesets/span', 'enfilade/host', 'zod', 'rxjs'];
  const imports = NAMES.map((name, at) => `import * as m${at} from '${name}';`).join('');
  const requires = NAMES.map((name, at) => `const m${at} = require('${name}');`).join('');
  const PARTS = '[m0.span, m1.createHost, m2.object, m3.map]';
  const CHECK = `${imports}
    import { deepEqual } from 'node:assert/strict';
    import { parts as a } from './a.mjs';
    import { parts as b } from './b.cjs';
    import { parts as c } from 'house-rules';
    import { plain } from 'library';
    for (const parts of [a, b, c]) deepEqual(parts.map((part, at) => part === ${PARTS}[at]), [true, true, true, true]);
    deepEqual(plain, 7);
    export { default } from './flak.ts';`;

  beforeEach(async () => {
    await enfilade('new-rule flak');
    for (const name of ['house-rules', 'library'])
      mkdirSync(`node_modules/${name}`, { recursive: true });
    for (const path of ['package.json', 'dist/packages'])
      cpSync(join(ROOT, path), join('node_modules/enfilade', path), { recursive: true });
    for (const name of readdirSync(join(ROOT, 'node_modules')))
      symlinkSync(join(ROOT, 'node_modules', name), `node_modules/${name}`);
    const ownRequire = `import { createRequire } from 'node:module';
      const require = createRequire(import.meta.url), __dirname = await require('node:path').resolve();`;
    write('a.mjs', `${imports} ${ownRequire} export const parts = ${PARTS};`);
    write('b.cjs', `${requires} exports.parts = ${PARTS};`);
    write('node_modules/house-rules/index.js', read('a.mjs'));
    write(
      'node_modules/house-rules/package.json',
      '{ "type": "module", "main": "index.js", "peerDependencies": { "enfilade": "*" } }',
    );
    write('node_modules/library/index.js', 'exports.plain = 7;');
    write('node_modules/library/package.json', '{}');
    write('check.ts', CHECK);
  });

  test('from TypeScript, an ES module, CommonJS and a package, in every thread', async () => {
    const call = 'odds flak.yaml --plugin check.ts --sampled --trials 30000 --workers 2';
    expect(await enfilade(call)).toMatchObject({ code: 0, err: '' });
  });

  test('under `test`', async () => {
    write(
      'check.test.ts',
      "import './check.ts'; import { test } from 'node:test'; test('it loads', () => {});",
    );
    expect((await enfilade('test check.test.ts')).out).toContain('1 passed, 0 failed');
  });
});
