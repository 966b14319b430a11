import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { enfilade as onSources, inScratchFolder } from '../src/call.fixture.ts';
import { ROOT } from './spawn.fixture.ts';

inScratchFolder();

beforeEach(() => {
  for (const path of ['package.json', 'dist/cli', 'dist/apps/cli/src']) {
    cpSync(join(ROOT, path), path, { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), 'node_modules');
});

const printed = (...words) =>
  spawnSync(process.execPath, ['dist/apps/cli/src/main.js', ...words], { encoding: 'utf8' }).stdout;
const compiled = () =>
  join(
    'dist/cli',
    readdirSync('dist/cli').find((name) => name.startsWith('node-')),
  );

test.each([
  ['as built', () => undefined],
  ['missing', () => rmSync(compiled())],
  ['cut short', () => writeFileSync(compiled(), readFileSync(compiled()).subarray(0, -1000))],
])('with its compiled code %s, the bundle tells a battle as the sources do', async (_, change) => {
  change();
  const call = ['run', join(ROOT, 'examples/five-rules.yaml')];
  const { code, out } = await onSources(call);
  expect([code, printed(...call)]).toEqual([0, out]);
});

test('compiled code is not used for a script that has changed, even to one of the same length', () => {
  const script = readFileSync('dist/cli/bundle.js', 'utf8');
  writeFileSync('dist/cli/bundle.js', script.replace('Plays, tells and', 'Plays, TELLS and'));
  expect(printed('--help')).toContain('Plays, TELLS and');
});
