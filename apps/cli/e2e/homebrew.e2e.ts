import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fire, inScratchFolder, lineOf, read, scenario, write } from '../src/call.fixture.ts';
import { enfilade, paste, ROOT } from './spawn.fixture.ts';

inScratchFolder();

/** Installs a second copy of the package in the current folder, with its own zod and rxjs. */
function install() {
  const copy = (path, into) => cpSync(join(ROOT, path), join(into, path), { recursive: true });
  for (const path of ['package.json', 'dist', 'apps/cli/scaffold'])
    copy(path, 'node_modules/enfilade');
  for (const name of readdirSync(join(ROOT, 'node_modules'))) {
    if (name === 'zod' || name === 'rxjs') copy(`node_modules/${name}`, '.');
    else if (!name.startsWith('.'))
      symlinkSync(join(ROOT, 'node_modules', name), `node_modules/${name}`);
  }
  mkdirSync('node_modules/.bin');
  symlinkSync('../enfilade/dist/apps/cli/src/main.js', 'node_modules/.bin/enfilade');
  write('package.json', '{}');
}

const callsIn = (out) => out.match(/(?<=^ {2})(npx|node) .*/gm);

async function followTheScaffold() {
  const calls = callsIn((await enfilade('new-rule flak')).out);
  const [test, run] = [await paste(calls[0]), await paste(`${calls[1]} --log flak.jsonl`)];
  expect(test).toMatchObject({ code: 0, out: expect.stringContaining('5 passed, 0 failed.') });
  expect(run).toMatchObject({ code: 0, out: expect.stringContaining('+2 point blank'), err: '' });
  for (const call of callsIn(run.out))
    expect(await paste(call)).toMatchObject({ code: 0, err: '' });
  return calls;
}

test('the scaffold passes as written in a bare folder, and leaves no cache there', async () => {
  const [test] = await followTheScaffold();
  expect(test).toMatch(/^node /);
  expect(readdirSync('.').sort()).toEqual(['flak.jsonl', 'flak.test.ts', 'flak.ts', 'flak.yaml']);
});

test('the scaffold passes where the package is installed, is strict TypeScript, and runs under another copy', async () => {
  install();
  const [test] = await followTheScaffold();
  expect(test).toBe('npx enfilade test flak.test.ts');
  expect(existsSync('node_modules/.cache')).toBe(false);
  expect(await enfilade('verify flak.jsonl --plugin flak.ts')).toMatchObject({ code: 0, err: '' });
  expect((await enfilade('rules flak --plugin flak.ts')).out).toMatch(
    /threshold +whole number \(default 10\)/,
  );
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --types node';
  const tsc = await paste(`node node_modules/typescript/bin/tsc ${flags} flak.ts flak.test.ts`);
  expect([tsc.code, tsc.out]).toEqual([0, '']);
}, 180_000);

test('a failing test, and a file with none, exit 1 and say where', async () => {
  await enfilade('new-rule flak');
  write('flak.ts', read('flak.ts').replace('amount: 2', 'amount: 3'));
  write('empty.test.ts', '');
  const { code, out } = await enfilade('test flak.test.ts empty.test.ts --json');
  const failures = JSON.parse(out).tests.filter(({ status }) => status === 'failed');
  expect([code, failures]).toMatchObject([
    1,
    [{ file: 'flak.test.ts', line: lineOf('flak.test.ts', '14 + 2') }, { file: 'empty.test.ts' }],
  ]);
});

const IMPORTS = `import { defineRule, modify } from 'enfilade/engine';
import { GunneryTn, span } from 'enfilade/rulesets/span';`;
const REQUIRES = `const { defineRule, modify } = require('enfilade/engine');
const { GunneryTn, span } = require('enfilade/rulesets/span');`;
const rule = (id, body = `() => ({ amount: 1, reason: '${id}' })`) =>
  `defineRule({ id: '${id}', version: '1', requires: [span], rules: () => [modify(GunneryTn,\n${body})] })`;

test('every exported module of every plugin is taken, and what one logs stays out of the JSON', async () => {
  write(
    'two.mjs',
    `${IMPORTS}\nexport const a = ${rule('a')};\nexport const b = ${rule('b')};\nexport default a;`,
  );
  write('one.cjs', `${REQUIRES}\nconsole.log('loaded');\nmodule.exports = { c: ${rule('c')} };`);
  scenario([fire('wren', 17)], { rules: ['a', 'b', 'c'] });
  const { out, err } = await enfilade('run battle.yaml --plugin two.mjs --plugin one.cjs --json');
  // TN 18 + 3 gives 4 degrees.
  expect([JSON.parse(out).ships.skua.hull, err]).toEqual([40 - (5 * 4 - 10), 'loaded\n']);
});

test('a plugin that the scenario does not name changes nothing, and that is said', async () => {
  write('idle.ts', `${IMPORTS}\nexport default ${rule('idle')};`);
  scenario([fire('wren', 14)]);
  const { out, err } = await enfilade('run battle.yaml --plugin idle.ts --json');
  expect(JSON.parse(out).ships.skua.hull).toBe(30);
  expect(err).toContain("idle.ts offers idle, which is not among this battle's rules");
});

test.each([
  [
    'throws',
    `export default ${rule('bad', '({ firer }: any) => firer.no.such')};`,
    /bad threw .*\nbad\.ts:4: /,
  ],
  [
    'is asynchronous',
    `export default ${rule('bad', 'async () => { throw new Error("late"); }')};`,
    /bad modified .* a promise/,
  ],
  ['cannot be parsed', 'export default (;', /^bad\.ts:3: This plugin failed to load/],
  ['lacks a package', "import 'no-such-package';", /^bad\.ts: .*no-such-package.*install it/],
  ['exports no rule', 'export const bad = 1;', /^bad\.ts: This exports no rule module/],
])('a plugin that %s is named, with no stack trace and no log', async (_, source, message) => {
  write('bad.ts', `${IMPORTS}\n${source}`);
  scenario([fire('wren')], { rules: ['bad'] });
  const { code, err } = await enfilade('run battle.yaml --plugin bad.ts --log battle.jsonl');
  expect([code, err, existsSync('battle.jsonl')]).toEqual([
    2,
    expect.stringMatching(message),
    false,
  ]);
  expect(err).not.toMatch(/^\s+at /m);
});
